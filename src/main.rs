fn main() -> std::process::ExitCode {
    sudoku_tutor::run_command_line()
}
