#pragma once

#include <QImage>

// A side file may replace only one that Silt wrote. Such a PNG carries a fingerprint of its pixels,
// which no longer fits once someone has painted on it.

namespace silt {

QByteArray encodeSignedPng(QImage picture);
bool isSignedPng(const QByteArray &bytes);

} // namespace silt
