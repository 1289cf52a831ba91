use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{
    Cli,
    failure::{Outcome, Result},
    output,
};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladders completions bash > ~/.local/share/bash-completion/completions/ladders
  ladders completions fish > ~/.config/fish/completions/ladders.fish")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Outcome> {
    // The generator panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "ladders", &mut script);
    let mut out = output::stdout();
    out.write_all(&script)?;
    out.flush()?;
    Ok(Outcome::Done)
}
