use crate::run::kcrd;

#[test]
fn completions_name_the_commands() {
    let run = kcrd(&["completions", "bash"], "");
    assert_eq!(run.code, 0, "{run}");
    assert!(run.stdout.contains("complete -F _kcrd"), "{run}");
}

#[test]
fn an_unknown_command_could_not_run() {
    let run = kcrd(&["chekc"], "");
    assert_eq!(run.code, 2, "{run}");
    assert!(run.stderr.contains("chekc"), "{run}");
}
