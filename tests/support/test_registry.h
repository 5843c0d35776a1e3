#pragma once

#include <QObject>

#include <memory>

// Lets the Qt Test classes of many files share one program, because linking a program for each is slow.
namespace signalbox::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Names the test after its source file: follower_test for logs/follower_test.cpp.
bool registerTest(const char* sourceFile, TestFactory factory);

/// `PROGRAM follower_test [Qt Test's arguments]` runs one file's class, and `PROGRAM` runs them all.
/// Call it from main() once the application object exists. It returns the exit status.
[[nodiscard]] int runRegisteredTests();

} // namespace signalbox::testing

/// Goes once into each NAME_test.cpp, after its class.
#define SIGNALBOX_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class = ::signalbox::testing::registerTest(                         \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
