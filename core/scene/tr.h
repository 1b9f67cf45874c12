#pragma once

#include <QCoreApplication>

namespace silt {

/// The translation context of code outside any QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(silt::Tr)
};

} // namespace silt
