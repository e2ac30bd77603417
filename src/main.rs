fn main() -> std::process::ExitCode {
    oddboard::run()
}
