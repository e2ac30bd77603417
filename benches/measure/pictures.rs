//! The `pictures` section.

pub fn run(_args: &[String]) -> anyhow::Result<()> {
    Ok(())
}
