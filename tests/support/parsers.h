#pragma once

#include <QByteArrayList>
#include <QString>
#include <functional>
#include <vector>

namespace silt::test {

/// Describes a reader of untrusted bytes, for the fuzzers and for the tests that keep their finds.
struct Parser
{
    QString name;
    /// Returns valid inputs to start from.
    std::function<QByteArrayList()> seeds;
    /// Reads the bytes and uses the result. It may throw `Error`, and must do nothing worse.
    std::function<void(const QByteArray &)> feed;
};

std::vector<Parser> parsers();

} // namespace silt::test
