//! Why the runner could not do what it was asked. A lesson that does not pass is not an error.

use std::fmt;

#[derive(Debug)]
pub(crate) enum Error {
    /// The command line is wrong.
    Usage(String),
    /// A file or a program is not as it should be.
    Setup(String),
    /// Watch mode no longer wants the verdict.
    Cancelled,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Usage(message) | Self::Setup(message) => message,
            Self::Cancelled => "grading was cancelled",
        })
    }
}
