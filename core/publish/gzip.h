#pragma once

#include <QByteArrayView>

namespace silt {

/// Browsers inflate this format by themselves. The same bytes always give the same result.
QByteArray gzipped(QByteArrayView bytes);

} // namespace silt
