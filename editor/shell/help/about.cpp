#include "editor/shell/help/about.h"

#include "core/io/files.h"
#include "core/io/tr.h"
#include "editor/shell/help/manual_page.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace silt {
namespace {

QString describe(Graphics graphics)
{
    switch (graphics) {
    case Graphics::HardwareOpenGl:
        return Tr::tr("Drawing with OpenGL.");
    case Graphics::SoftwareOpenGl:
        return Tr::tr("Drawing with OpenGL in software, at a reduced frame rate.");
    case Graphics::Painter:
        break;
    }
    return Tr::tr("Drawing without OpenGL. Scenes in 3D then have no textures or shadows.");
}

QTabWidget *createLicences()
{
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(Tr::tr("Licences"));
    auto *list = new ManualPage;
    list->setSource(ManualPage::urlOf("licences.md"));
    tabs->addTab(list, Tr::tr("Licences"));
    for (const auto &[title, path] : {std::pair(Tr::tr("Notices"), ":/copyright"),
                                      {"GNU GPL", ":/LICENSE"},
                                      {"Bootstrap Icons", ":/icons/LICENSE"}}) {
        auto *text = new QPlainTextEdit(QString::fromUtf8(readFile(path)));
        text->setReadOnly(true);
        text->setAccessibleName(title);
        tabs->addTab(text, title);
    }
    return tabs;
}

} // namespace

void showAbout(QWidget &window, Graphics graphics)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("About Silt"));
    dialog.resize(680, 620);

    auto *logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(64));
    const QStringList lines{
        "<h2>Silt " SILT_VERSION "</h2>"
            + Tr::tr("A level editor and simulation studio for sand, liquids and fire."),
        Tr::tr("Free software under the GNU General Public License, version 3 or later, with "
               "no warranty."),
        describe(graphics)};
    auto *summary = new QLabel(lines.join("<br>"));
    summary->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto *grid = new QGridLayout(&dialog);
    grid->setSpacing(12);
    grid->addWidget(logo, 0, 0, Qt::AlignTop);
    grid->addWidget(summary, 0, 1);
    grid->addWidget(createLicences(), 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    dialog.exec();
}

} // namespace silt
