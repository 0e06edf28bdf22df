// The archive's `wordrace`. A program names its loader by an absolute path, so this one, which needs no
// loader, finds the archive wherever it was unpacked and starts the real program with the loader and
// libraries there.
#include <cstdio>
#include <filesystem>
#include <vector>

#include <sys/auxv.h>
#include <unistd.h>

int main(int argc, char** argv) try {
  // Unlike /proc/self/exe, this is known in an empty root.
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the address as a number.
  const auto* started_as = reinterpret_cast<const char*>(::getauxval(AT_EXECFN));
  std::string libraries = std::filesystem::canonical(started_as).parent_path() / "lib";
  std::string loader = libraries + "/ld-linux-x86-64.so.2";
  std::string program = libraries + "/wordrace";
  std::string flag = "--library-path";

  std::vector<char*> arguments{loader.data(), flag.data(), libraries.data(), program.data()};
  arguments.insert(arguments.end(), argv + 1, argv + argc + 1);
  ::execv(loader.c_str(), arguments.data());
  std::perror(("wordrace: cannot start " + loader).c_str());
  return 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "wordrace: %s\n", error.what());
  return 1;
}
