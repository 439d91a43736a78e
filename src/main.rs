fn main() -> std::process::ExitCode {
    hexpost::main()
}
