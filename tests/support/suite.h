#pragma once

#include <QObject>
#include <memory>

/// Makes a test class the suite SUITE of its program, when written in tst_SUITE.cpp.
#define SILT_TEST_SUITE(Test)                                                                      \
    const silt::test::Suite suiteOf##Test(                                                         \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });

namespace silt::test {

struct Suite
{
    using Factory = std::unique_ptr<QObject> (*)();
    Suite(const char *sourceFile, Factory make);
};

/// Runs the suite that the first argument names, and passes the other arguments to Qt Test.
int runSuite(QStringList arguments);

} // namespace silt::test
