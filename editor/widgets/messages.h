#pragma once

#include <QStringList>

class QWidget;

// All show plain text, so that a file's name or content is never read as markup.

namespace silt {

void showFailure(QWidget *parent, const QString &headline, const QString &cause);
/// Does nothing if there are no warnings.
void showWarnings(QWidget *parent, const QStringList &warnings);
/// Returns whether the user says yes.
bool confirm(QWidget *parent, const QString &question);

} // namespace silt
