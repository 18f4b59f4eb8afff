//! The lessons: the folders `course/NN-name`.

use std::sync::LazyLock;

use anyhow::{Context, Result};

use crate::bundle;
use crate::checks::Checks;
use crate::hints::Hint;

/// The CRC-32 of each starter that an earlier runner handed out and this one does not.
const OLD_STARTERS: &[(usize, u32)] = &[
    (1, 0x7d4f_d46d),
    (3, 0x15df_d75a),
    (4, 0x3cc0_c4fa),
    (4, 0xdbf8_3f98),
    (5, 0x93e0_22f6),
    (5, 0xbfeb_c17c),
    (6, 0x6898_27fd),
    (6, 0x9c46_be0c),
    (7, 0x2f18_6d4c),
    (8, 0x35db_77ef),
    (9, 0x0b22_0790),
    (10, 0x8044_4f56),
    (11, 0x592f_ee5b),
    (12, 0x61d2_79aa),
    (12, 0x2e2e_a306),
    (13, 0x3db4_adcf),
    (13, 0xe536_4f9a),
    (14, 0xf7be_f45a),
    (14, 0x1c00_5d8d),
    (15, 0xa8f3_6cf2),
    (16, 0xa930_f96f),
    (17, 0xf947_3198),
    (17, 0x86f9_4624),
    (18, 0x5ebd_9d86),
    (19, 0x9453_38ae),
    (20, 0x4b0d_8ffd),
];

pub(crate) struct Lesson {
    pub(crate) number: usize,
    /// The folder's name, such as `05-boxes`.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    /// Roughly how long it takes.
    pub(crate) minutes: usize,
    pub(crate) checks: Checks,
    pub(crate) hints: Vec<Hint>,
}

impl Lesson {
    /// Every lesson, in order.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let name =
                |path: &'static str| path.strip_prefix("course/")?.strip_suffix("/checks.rs");
            let parse = |name| Lesson::parse(name).unwrap_or_else(|| panic!("{name} is malformed"));
            bundle::paths().filter_map(name).map(parse).collect()
        });
        &ALL
    }

    /// A lesson's text starts `# 5. Boxes`, and then `*About 15 minutes.*`.
    fn parse(name: &'static str) -> Option<Self> {
        let text = bundle::text(&format!("course/{name}/README.md"));
        let (heading, rest) = text.strip_prefix("# ")?.split_once("\n\n*About ")?;
        let (number, title) = heading.split_once(". ")?;
        Some(Self {
            number: number.parse().ok()?,
            name,
            title: title.to_owned(),
            minutes: rest.split_once(" minutes.*")?.0.parse().ok()?,
            checks: Checks::parse(&bundle::text(&format!("course/{name}/checks.rs")))?,
            hints: Hint::parse_all(&bundle::text(&format!("course/{name}/hints.md")))?,
        })
    }

    /// Finds a lesson by `5`, `boxes` or `05-boxes`.
    pub(crate) fn find(wanted: &str) -> Result<&'static Self> {
        let is_wanted = |lesson: &&Self| {
            wanted.parse() == Ok(lesson.number)
                || lesson.name == wanted
                || lesson.name.split_once('-').is_some_and(|(_, name)| name == wanted)
        };
        Self::all().iter().find(is_wanted).with_context(|| {
            format!(
                "there is no lesson `{wanted}`: give a number from 1 to {}, or a name from `list`",
                Self::all().len()
            )
        })
    }

    /// The name of the learner's file.
    pub(crate) fn file_name(&self) -> String {
        format!("{}.rs", self.name)
    }

    pub(crate) fn read(&self, file: &str) -> String {
        bundle::text(&format!("course/{}/{file}", self.name))
    }

    pub(crate) fn starter(&self) -> String {
        self.read("exercise.rs")
    }

    pub(crate) fn is_old_starter(&self, text: &str) -> bool {
        OLD_STARTERS.contains(&(self.number, crc32fast::hash(text.as_bytes())))
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}
