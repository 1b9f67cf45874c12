#pragma once

#include <QByteArray>
#include <optional>

namespace silt {

/// Unpacks zlib or gzip data. Returns nothing unless that gives exactly `size` bytes.
std::optional<QByteArray> inflateExactly(QByteArrayView packed, qsizetype size);

} // namespace silt
