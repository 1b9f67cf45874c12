#pragma once

#include <QStringList>

class QWidget;

// Both show their text as it is, whatever a file's name or content has put into it.

namespace silt {

void showFailure(QWidget *parent, const QString &headline, const QString &cause);
/// Does nothing if there are none.
void showWarnings(QWidget *parent, const QStringList &warnings);

} // namespace silt
