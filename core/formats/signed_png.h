#pragma once

#include <QImage>

// A side file may replace only a file that Silt wrote. So a signed PNG carries a fingerprint of its
// pixels, which no longer matches once someone has painted on it.

namespace silt {

QByteArray encodeSignedPng(QImage picture);
bool isSignedPng(const QByteArray &bytes);

} // namespace silt
