#include "editor/widgets/file_dialogs.h"

#include "core/io/naming.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace silt {
namespace {

constexpr auto folderKey = "files/folder";

QString lastFolder()
{
    return QSettings().value(folderKey, QDir::homePath()).toString();
}

QString unusedFileName(const QDir &folder, const QString &name)
{
    // For a sequence of pictures, the added number goes before the first frame's number.
    const QString ending = QRegularExpression(R"((-0000)?\.\w+$)").match(name).captured();
    const auto isTaken = [&](const QString &stem) { return folder.exists("./" + stem + ending); };
    return unusedName(name.chopped(ending.size()), isTaken, "-") + ending;
}

std::optional<QString> choose(QFileDialog &dialog)
{
    const int answer = dialog.exec();
    // When the dialog closes together with its question about replacing a file, no window gets the
    // focus.
    dialog.parentWidget()->activateWindow();
    if (answer != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    const QString path = dialog.selectedFiles().first();
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

std::optional<QString> askToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return choose(dialog);
}

QStringList askToOpenSeveral(QWidget *parent, const QString &title, const QString &filter,
                             const QString &folder)
{
    QFileDialog dialog(parent, title, folder.isEmpty() ? lastFolder() : folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return choose(dialog) ? dialog.selectedFiles() : QStringList();
}

std::optional<QString> askToSave(QWidget *parent, const QString &title, const QString &filter,
                                 const QString &suggestion, Suggestion sort)
{
    const QFileInfo file(QDir(lastFolder()), suggestion);
    const bool isWritable = QFileInfo(file.absolutePath()).isWritable();
    const QString folder = isWritable ? file.absolutePath() : QDir::homePath();
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(file.suffix());
    dialog.selectFile(sort == Suggestion::OwnFile ? file.fileName()
                                                  : unusedFileName(folder, file.fileName()));
    // Choosing another filter changes the ending in the field, but Qt keeps the default suffix.
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&dialog](const QString &chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1, 1).remove(')').trimmed());
    });
    return choose(dialog);
}

} // namespace silt
