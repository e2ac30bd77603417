//! `oddboard doctor`: checks everything that the bot needs, says how to mend it, and changes nothing.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{disk, settings};
use crate::discord;
use crate::store::{self, OpenError};
use crate::text::{Finding, capitalised, english};

/// Fails if it finds a problem. Warnings do not count.
pub fn doctor(out: &mut impl Write) -> Result<()> {
    let (mut problems, mut written) = (0, Ok(()));
    let mut report = |finding: Finding| {
        problems += i64::from(matches!(finding, Finding::Problem(..)));
        written = writeln!(out, "{finding}");
    };
    let setting = |error: anyhow::Error| Finding::problem(capitalised(&format!("{error:#}")), "");
    settings::load_dotenv()
        .and_then(|()| settings::http_address())
        .and_then(|_| settings::web())
        .err()
        .map(setting)
        .into_iter()
        .for_each(&mut report);
    report(database(&settings::database()));
    report(settings::backups().map_or_else(setting, backups));
    match settings::token() {
        Ok(token) => {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(discord::examine(&token, &mut report))?;
        }
        Err(error) => report(setting(error)),
    }
    ensure!(problems == 0, "found {}", english::count(problems, "problem"));
    written?;
    Ok(writeln!(out, "Nothing stands in the way of `oddboard run`.")?)
}

fn database(path: &Path) -> Finding {
    let name = path.display();
    if let Err(error) = disk::check_room(&disk::folder_of(path)) {
        let remedy = "Make the folder, free some space or mend its permissions, or set ODDBOARD_DB to another place.";
        return Finding::problem(format!("Cannot write in the folder of the database {name}: {error}."), remedy);
    }
    if !path.exists() {
        return Finding::Fine(format!("There is no database at {name} yet. `oddboard run` will make it."));
    }
    match store::inspect(path) {
        Ok(store::Condition::Current(damage)) if damage.is_empty() => {
            Finding::Fine(format!("The database {name} is sound."))
        }
        Ok(store::Condition::Current(damage)) => Finding::problem(
            format!("In the database {name}:\n{}", damage.join("\n")),
            "All else works. Moderators can end a game with /admin end and a tournament with /tournament cancel, \
             and can replace a game file with /admin games. Or restore a backup, with `oddboard restore`.",
        ),
        Ok(store::Condition::Older) => Finding::Fine(format!(
            "The pages of the database {name} are sound. `oddboard run` will copy it, and then upgrade it."
        )),
        Err(error) => {
            let remedy = match error {
                OpenError::Newer { .. } => "Install the newer version again.",
                OpenError::Foreign => "Set ODDBOARD_DB to another file.",
                OpenError::Store(store::Error::Damaged(_)) => "Restore a backup, with `oddboard restore`.",
                _ => "Check that the bot's user may read and write it, and that no other program has it open.",
            };
            Finding::problem(format!("Cannot use the database {name}: {error}."), remedy)
        }
    }
}

fn backups(plan: Option<settings::Backups>) -> Finding {
    let Some(settings::Backups { folder, keep }) = plan else {
        return Finding::warning("Daily backups are off.", "Set ODDBOARD_BACKUP_DIR to a folder for them.");
    };
    // The folder is made when it is first needed.
    let existing = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    match disk::check_room(existing) {
        Ok(()) => Finding::Fine(format!("Daily backups go to {}, which keeps the latest {keep}.", folder.display())),
        Err(error) => Finding::problem(
            format!("Cannot write backups to {}: {error}.", folder.display()),
            "Free some space or mend the folder's permissions, or set ODDBOARD_BACKUP_DIR to another.",
        ),
    }
}
