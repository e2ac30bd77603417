//! Running the section that the command line names, or all of them.

use anyhow::{Result, bail};

pub type Section = (&'static str, fn(&[String]) -> Result<()>);

pub fn run(sections: &[Section]) -> Result<()> {
    // Cargo adds `--bench`.
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let run = |(name, section): &Section, args| {
        println!("\n## {name}\n");
        section(args)
    };
    let Some((wanted, rest)) = args.split_first() else { return sections.iter().try_for_each(|it| run(it, &[])) };
    match sections.iter().find(|section| section.0 == wanted) {
        Some(section) => run(section, rest),
        None => bail!("no section {wanted:?}: choose from {:?}", sections.iter().map(|it| it.0).collect::<Vec<_>>()),
    }
}
