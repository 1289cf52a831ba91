use std::ops::Range;

pub(super) type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// An error or a warning about a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The cause.
    pub message: String,
    /// The bytes concerned, if any are.
    pub span: Option<Range<usize>>,
    /// The likely fix.
    pub help: Option<String>,
}

impl Diagnostic {
    /// A diagnostic about the text as a whole.
    pub fn new(message: impl Into<String>) -> Box<Self> {
        Box::new(Self { message: message.into(), span: None, help: None })
    }

    /// A diagnostic about some bytes of the text.
    pub fn at(span: Range<usize>, message: impl Into<String>) -> Box<Self> {
        Box::new(Self { message: message.into(), span: Some(span), help: None })
    }

    /// Adds the likely fix.
    pub fn help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.help = Some(help.into());
        self
    }
}
