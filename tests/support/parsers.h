#pragma once

#include <QByteArrayList>
#include <QString>
#include <functional>
#include <vector>

namespace silt::test {

/// A way in for bytes from anywhere, for the fuzzers and for the tests that keep what those find.
struct Parser
{
    QString name;
    /// Good inputs to start from.
    std::function<QByteArrayList()> seeds;
    /// Reads them, and uses what comes out. It may throw `Error`, and must do nothing worse.
    std::function<void(const QByteArray &)> feed;
};

std::vector<Parser> parsers();

} // namespace silt::test
