#include "verify/trial.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "support/error.hpp"

namespace crosswarp::verify {
namespace {

constexpr std::uintmax_t most_output = std::uintmax_t{256} << 20;

volatile std::sig_atomic_t pending_signal = 0;

[[noreturn]] void fail_to_start(const fs::path& program) {
  throw Error(fmt::format("cannot run '{}': {}", program.string(), std::generic_category().message(errno)));
}

/// Notes the signals that would end this process. A terminal does not send them to another process group.
class SignalWatch {
 public:
  SignalWatch() {
    pending_signal = 0;
    struct sigaction note{};
    note.sa_handler = [](int number) { pending_signal = number; };
    for (size_t i = 0; i < signals.size(); ++i) {
      sigaction(signals[i], nullptr, &before_[i]);
      if (before_[i].sa_handler != SIG_IGN) sigaction(signals[i], &note, nullptr);
    }
  }
  ~SignalWatch() {
    for (size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
  }
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;

 private:
  static constexpr std::array signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<struct sigaction, signals.size()> before_{};
};

std::vector<std::string> environment_for(const Trial& trial) {
  std::map<std::string, std::string> changes = trial.environment;
  changes["PWD"] = trial.folder;
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!changes.contains(std::string(*entry, std::strcspn(*entry, "=")))) entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.push_back(fmt::format("{}={}", name, value));
  }
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// The program's process group, and the pipe to its standard input.
class Child {
 public:
  Child(const Trial& trial, const fs::path& out, const fs::path& err) {
    std::vector<std::string> arguments = trial.arguments;
    std::vector<std::string> environment = environment_for(trial);
    const std::vector<char*> argv = pointers_to(arguments);
    const std::vector<char*> envp = pointers_to(environment);
    if (access(trial.program.c_str(), X_OK) != 0 || pipe2(pipe_.data(), O_CLOEXEC) != 0)
      fail_to_start(trial.program);
    fcntl(pipe_[1], F_SETFL, O_NONBLOCK);

    id_ = fork();
    if (id_ < 0) fail_to_start(trial.program);
    if (id_ == 0) {
      setpgid(0, 0);
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      const rlimit no_core{};
      setrlimit(RLIMIT_CORE, &no_core);
      dup2(pipe_[0], STDIN_FILENO);
      dup2(open(out.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
      dup2(open(err.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
      if (chdir(trial.folder.c_str()) == 0) execve(trial.program.c_str(), argv.data(), envp.data());
      _exit(127);
    }
    setpgid(id_, id_);  // Either process may get there first.
  }
  ~Child() {
    if (id_ > 0) end();
    // The end that reads stayed open until now, so that no write raised SIGPIPE.
    for (const int descriptor : pipe_) close(descriptor);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// It is not reaped, so that its number stays that of its group.
  [[nodiscard]] bool has_exited() const {
    siginfo_t info{};
    return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  void feed(SharedInput& input, int milliseconds) {
    if (pipe_[1] < 0) {
      poll(nullptr, 0, milliseconds);
    } else if (!input.feed(pipe_[1], position_, milliseconds)) {
      close(std::exchange(pipe_[1], -1));
    }
  }

  /// Returns the status, as waitpid gives it.
  int end() {
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);  // It may have left its group.
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return status;
  }

 private:
  pid_t id_ = 0;
  std::array<int, 2> pipe_{};
  size_t position_ = 0;
};

}  // namespace

std::string Outcome::ending() const {
  switch (end) {
    case End::exited:
      return fmt::format("exited with code {}", code);
    case End::crashed:
      return fmt::format("crashed with signal {} ({})", code, strsignal(code));
    case End::timed_out:
      return fmt::format("was stopped after {:.1f} s, at the time limit (--timeout)", seconds);
    case End::flooded:
      return fmt::format("was stopped after printing {} MiB", most_output >> 20);
  }
  return "";
}

SharedInput::SharedInput(int source) : source_(isatty(source) != 0 ? -1 : source) {}

bool SharedInput::feed(int pipe, size_t& position, int milliseconds) {
  const bool has_text = position < text_.size();
  if (!has_text && source_ < 0) return false;
  pollfd wanted = has_text ? pollfd{pipe, POLLOUT, 0} : pollfd{source_, POLLIN, 0};
  if (poll(&wanted, 1, milliseconds) <= 0) return true;
  if (has_text) {
    position += std::max<ssize_t>(write(pipe, &text_[position], text_.size() - position), 0);
    return true;
  }
  std::array<char, 65536> buffer;
  const ssize_t count = read(source_, buffer.data(), buffer.size());
  if (count > 0) {
    text_.append(buffer.data(), count);
  } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
    source_ = -1;
  }
  return true;
}

Outcome run_trial(const Trial& trial, SharedInput& input) {
  using Clock = std::chrono::steady_clock;
  const TemporaryFolder streams;
  const fs::path out = streams.path() / "out";
  const fs::path err = streams.path() / "err";
  write_file(out, "");
  write_file(err, "");

  Outcome outcome;
  const SignalWatch watch;
  Child child(trial, out, err);
  const Clock::time_point start = Clock::now();
  while (outcome.end == Outcome::End::exited && !child.has_exited() && pending_signal == 0) {
    // Waits grow with the run, and stay within a hundredth of its time.
    child.feed(input, static_cast<int>(std::clamp(outcome.seconds * 10, 1.0, 50.0)));
    outcome.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    if (outcome.seconds > trial.time_limit) outcome.end = Outcome::End::timed_out;
    if (fs::file_size(out) + fs::file_size(err) > most_output) outcome.end = Outcome::End::flooded;
  }
  const int status = child.end();
  if (pending_signal != 0) throw Interrupted(pending_signal);

  if (outcome.end == Outcome::End::flooded) return outcome;
  if (outcome.end == Outcome::End::exited) {
    if (WIFSIGNALED(status)) outcome.end = Outcome::End::crashed;
    outcome.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  outcome.out = read_file(out);
  outcome.err = read_file(err);
  return outcome;
}

}  // namespace crosswarp::verify
