use std::{fs, path::Path};

use super::{
    Program,
    language::Code,
    workshop::{Compiled, Workshop},
};

/// On demand, so that the user's own classes and imports come first.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; import javafx.util.*; ";

/// These start a JVM quickly, and leave no file outside the folder.
const QUICK_JVM: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto"];

pub(super) fn build(mut workshop: Workshop, source: &str, code: &Code) -> Compiled<Program> {
    let mut copy = source.to_owned();
    // A class that is not public may be in a file of any name.
    let mut public_class = None;
    for at in code.places("public").filter(|&at| depth_at(code, at) == 0) {
        copy.replace_range(at..at + "public".len(), "      ");
        public_class = code.text[at..]
            .split(|letter: char| letter.is_whitespace() || "{<".contains(letter))
            .filter(|word| !word.is_empty())
            .skip_while(|word| *word != "class")
            .nth(1);
    }
    let mut arguments: Vec<String> = QUICK_JVM.iter().map(|flag| format!("-J{flag}")).collect();
    arguments.extend(
        [
            "-J-Dfile.encoding=UTF-8",
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-nowarn",
            "-cp",
            "classes",
            "-d",
            "classes",
        ]
        .map(String::from),
    );
    if workshop.is_function {
        let after_package =
            code.places("package").next().and_then(|at| Some(at + code.text[at..].find(';')? + 1));
        copy.insert_str(after_package.unwrap_or(0), IMPORTS);
        workshop.hide(IMPORTS);
        for (name, text) in [
            ("LaddersHarness.java", include_str!("../../../harness/LaddersHarness.java")),
            ("javafx/util/Pair.java", include_str!("../../../harness/javafx/util/Pair.java")),
        ] {
            workshop.write(name, text)?;
            arguments.push(name.into());
        }
    }
    arguments.push(workshop.write_copy("java", &copy)?);
    workshop.write("classes/.keep", "")?;
    if let Err(messages) = workshop.compile(&["javac"], &arguments)? {
        return Ok(Err(messages));
    }

    let (method, usual_class) =
        if workshop.is_function { ("snakesAndLadders", "Solution") } else { ("main", "Main") };
    let mut classes = Vec::new();
    find_classes(&workshop.folder.join("classes"), "", method, &mut classes);
    classes.retain(|class| class != "LaddersHarness");
    let is_named = |class: &str, name: &str| class.rsplit(['.', '$']).next() == Some(name);
    classes.sort_by_key(|class| {
        (!is_named(class, usual_class), !is_named(class, public_class.unwrap_or("")), class.clone())
    });
    if classes.is_empty() {
        return Ok(Err(format!(
            "{}: no class has a `{method}` method",
            workshop.original.display()
        )));
    }
    let mut arguments = Vec::from(QUICK_JVM);
    arguments.extend(["-Xss64m", "-Dfile.encoding=UTF-8", "-cp", "classes"]);
    if workshop.is_function {
        arguments.push("LaddersHarness");
        arguments.extend(classes.iter().map(String::as_str));
    } else {
        arguments.push(&classes[0]);
    }
    Ok(Ok(workshop.into_program("java", &arguments)))
}

fn depth_at(code: &Code, at: usize) -> isize {
    let before = code.text[..at].replace("'{'", "").replace("'}'", "");
    before.matches('{').count() as isize - before.matches('}').count() as isize
}

/// The classes under `folder` whose constants name a method. A name is stored after its length.
fn find_classes(folder: &Path, package: &str, method: &str, found: &mut Vec<String>) {
    let constant = [&[1, 0, method.len() as u8], method.as_bytes()].concat();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().to_string_lossy());
        match name.strip_suffix(".class") {
            Some(class)
                if fs::read(entry.path()).is_ok_and(|bytes| {
                    bytes.windows(constant.len()).any(|window| window == constant)
                }) =>
            {
                found.push(class.into())
            }
            Some(_) => {}
            None => find_classes(&entry.path(), &format!("{name}."), method, found),
        }
    }
}
