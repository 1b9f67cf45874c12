#pragma once

#include <QCoreApplication>

namespace silt {

/// The translation context of code outside any QObject. Its name has no namespace, because lupdate
/// does not always find that.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace silt
