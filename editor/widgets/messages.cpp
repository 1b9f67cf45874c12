#include "editor/widgets/messages.h"

#include <QApplication>
#include <QMessageBox>

namespace silt {
namespace {

void show(QWidget *parent, QMessageBox::Icon icon, const QStringList &paragraphs)
{
    QMessageBox box(icon, QApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(paragraphs.join("\n\n"));
    box.exec();
}

} // namespace

void showFailure(QWidget *parent, const QString &headline, const QString &cause)
{
    show(parent, QMessageBox::Warning, {headline, cause});
}

void showWarnings(QWidget *parent, const QStringList &warnings)
{
    if (!warnings.isEmpty())
        show(parent, QMessageBox::Information, warnings);
}

bool confirm(QWidget *parent, const QString &question)
{
    QMessageBox box(QMessageBox::Question, {}, question, QMessageBox::Yes | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

} // namespace silt
