#include "editor/shell/files/consent.h"

#include "core/io/files.h"
#include "core/project/project.h"
#include "core/scene/kind.h"
#include "editor/document/link_trust.h"
#include "editor/shell/preferences/settings.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>

namespace silt::consent {
namespace {

using FileUse = DocumentFile::Use;

QStringList filesOf(const Document &document, FileUse use, const FileLink &link)
{
    QStringList files = link.files();
    if (use == FileUse::Export)
        files += document.design().kind->exporter.filesOfExport(link.path);
    files.removeDuplicates();
    for (QString &file : files)
        file = QDir::toNativeSeparators(realPathOf(file));
    return files;
}

/// The token covers the resolved paths, so consent lapses if a symbolic link is redirected.
QString tokenOf(const Document &document, FileUse use, const FileLink &link)
{
    QStringList parts{document.file().path(), use == FileUse::Follow ? "follow" : "export"};
    parts += filesOf(document, use, link);
    if (link.options.has("outside"))
        parts.append("outside");
    return fingerprintOf(parts.join(QChar()).toUtf8());
}

bool isGiven(QWidget *window, Document &document, FileUse use, const FileLink &link,
             const QString &question)
{
    const DocumentFile::Trust trust = document.file().trustIn(use, link);
    if (trust != DocumentFile::Trust::Unasked
        || settings::consents().contains(tokenOf(document, use, link)))
        return trust != DocumentFile::Trust::Refused;

    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), {},
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + filesOf(document, use, link).join('\n'));
    box.setDefaultButton(QMessageBox::No);
    const bool isAllowed = box.exec() == QMessageBox::Yes;
    document.file().setTrust(use, link,
                             isAllowed ? DocumentFile::Trust::Given : DocumentFile::Trust::Refused);
    if (isAllowed && !document.file().path().isEmpty())
        settings::addConsent(tokenOf(document, use, link));
    return isAllowed;
}

} // namespace

bool mayFollow(QWidget *window, Document &document, const FileLink &link)
{
    if (mayFollowUnasked(document.file(), link))
        return true;
    return isGiven(
        window, document, FileUse::Follow, link,
        Tr::tr("A layer of “%1” follows a file outside the scene's folder. May Silt read it?")
            .arg(document.file().title()));
}

bool mayExport(QWidget *window, Document &document, const FileLink &target)
{
    return isGiven(window, document, FileUse::Export, target,
                   Tr::tr("“%1” asks to be exported at each save. May Silt write over these files? "
                          "A key is only read, or added to.")
                       .arg(document.file().title()));
}

void dropRefusedLinks(Document &document)
{
    Draft draft = document.draft();
    bool hasAny = false;
    for (Layer &layer : draft.design.layers) {
        if (layer.link
            && document.file().trustIn(FileUse::Follow, *layer.link)
                   == DocumentFile::Trust::Refused) {
            layer.link.reset();
            hasAny = true;
        }
    }
    if (hasAny)
        document.change(Tr::tr("Unlink from File"), std::move(draft));
}

void rememberChoices(const Document &document)
{
    const auto remember = [&](FileUse use, const FileLink &link) {
        if (document.file().trustIn(use, link) == DocumentFile::Trust::Given)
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
