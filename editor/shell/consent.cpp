#include "editor/shell/consent.h"

#include "core/project/project.h"
#include "core/scene/files.h"
#include "editor/shell/settings.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>

namespace silt::consent {
namespace {

using FileUse = Document::FileUse;

/// Of the real files, so that it lapses if a link in the file system comes to lead elsewhere.
QString tokenOf(const Document &document, FileUse use, const FileLink &link)
{
    QStringList parts{document.path(), use == FileUse::Follow ? "follow" : "export"};
    for (const QString &file : link.files())
        parts.append(realPathOf(file));
    return fingerprintOf(parts.join(QChar()).toUtf8());
}

bool isGiven(QWidget *window, Document &document, FileUse use, const FileLink &link,
             const QString &question)
{
    const Document::Trust trust = document.trustIn(use, link);
    if (trust != Document::Trust::Unasked
        || settings::consents().contains(tokenOf(document, use, link)))
        return trust != Document::Trust::Refused;

    QStringList files;
    for (const QString &file : link.files())
        files.append(QDir::toNativeSeparators(realPathOf(file)));
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), {},
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + files.join('\n'));
    box.setDefaultButton(QMessageBox::No);
    const bool isAllowed = box.exec() == QMessageBox::Yes;
    document.setTrust(use, link, isAllowed ? Document::Trust::Given : Document::Trust::Refused);
    if (isAllowed && !document.path().isEmpty())
        settings::addConsent(tokenOf(document, use, link));
    return isAllowed;
}

} // namespace

bool mayFollow(QWidget *window, Document &document, const FileLink &link)
{
    const QString folder = QFileInfo(mainFileOf(document.path())).absolutePath();
    if (!document.path().isEmpty() && std::ranges::all_of(link.files(), [&](const QString &file) {
            return liesWithin(folder, file);
        }))
        return true;
    return isGiven(
        window, document, FileUse::Follow, link,
        Tr::tr("A layer of “%1” follows a file outside the scene's folder. May Silt read it?")
            .arg(document.title()));
}

bool mayExport(QWidget *window, Document &document, const FileLink &target)
{
    return isGiven(window, document, FileUse::Export, target,
                   Tr::tr("“%1” asks to be exported at each save. May Silt write over this file, "
                          "and read any other that is named?")
                       .arg(document.title()));
}

void rememberChoices(const Document &document)
{
    const auto remember = [&](FileUse use, const FileLink &link) {
        if (document.trustIn(use, link) == Document::Trust::Given)
            settings::addConsent(tokenOf(document, use, link));
    };
    for (const Layer &layer : document.design().layers) {
        if (layer.link)
            remember(FileUse::Follow, *layer.link);
    }
    for (const FileLink &target : document.design().exports)
        remember(FileUse::Export, target);
}

} // namespace silt::consent
