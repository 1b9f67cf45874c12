#include "editor/shell/help/key_sheet.h"

#include "core/io/tr.h"
#include "editor/shell/commands/commands.h"
#include "editor/widgets/actions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace silt {
namespace {

struct Entry
{
    QString action;
    QString keys;
};

struct Group
{
    QString title;
    std::vector<Entry> entries;
};

QString textOf(const QKeySequence &keys)
{
    return keys.toString(QKeySequence::NativeText);
}

Group canvasGroup()
{
    return {Tr::tr("On the canvas"),
            {{Tr::tr("Use the tool"), Tr::tr("Left button")},
             {Tr::tr("Erase, or turn a 3D view"), Tr::tr("Right button")},
             {Tr::tr("Pick a material"), Tr::tr("Middle click")},
             {Tr::tr("Pan"), Tr::tr("Space+drag")},
             {Tr::tr("Zoom"), Tr::tr("Mouse wheel")},
             {Tr::tr("Cancel a drag"), textOf(Qt::Key_Escape)},
             {Tr::tr("Move the pointer"), Tr::tr("Alt+arrows")},
             {Tr::tr("Press or let go"), textOf(Qt::ALT | Qt::Key_Return)}}};
}

Group plotGroup()
{
    return {Tr::tr("In a plot"),
            {{Tr::tr("Zoom the ticks"), "+ −"},
             {Tr::tr("Zoom the values"), "↑ ↓"},
             {Tr::tr("Pan"), "← →"},
             {Tr::tr("Fit"), "0"},
             {Tr::tr("Go to the legend"), textOf(Qt::Key_Tab)},
             {Tr::tr("Switch a curve"), textOf(Qt::Key_Space)},
             {Tr::tr("Show it alone"), textOf(Qt::Key_Return)}}};
}

std::vector<Group> groupsOf(const QMenuBar &menus)
{
    std::vector<Group> groups{canvasGroup(), plotGroup()};
    for (const auto &[action, title] : commandsIn(menus)) {
        if (action->shortcut().isEmpty())
            continue;
        if (const QString menu = title.section(" ▸ ", 0, 0); menu != groups.back().title)
            groups.push_back({menu});
        groups.back().entries.push_back({labelOf(*action), textOf(action->shortcut())});
    }
    return groups;
}

QString htmlOf(const std::vector<Group> &groups, const QPalette &palette)
{
    constexpr std::size_t columnCount = 4;
    std::size_t total = 0;
    for (const Group &group : groups)
        total += group.entries.size() + 2;

    std::array<QString, columnCount> columns;
    std::size_t line = 0;
    const auto add = [&](const QString &cells) {
        columns[line++ * columnCount / total] += "<tr>" + cells + "</tr>";
    };
    for (const auto &[title, entries] : groups) {
        // A heading takes two lines, and never the last of a column.
        line += 2;
        const QString heading =
            QString("<td colspan=2 style='padding-top:12; color:%1'><b>%2</b></td></tr><tr>")
                .arg(palette.color(QPalette::Link).name(), title.toHtmlEscaped());
        for (const Entry &entry : entries) {
            const QString keys = entry.keys.toHtmlEscaped().replace('+', "+&#8203;");
            add((&entry == entries.data() ? heading : QString())
                + QString("<td>%1</td><td align=right><b>%2</b></td>")
                      .arg(entry.action.toHtmlEscaped(), keys));
        }
    }
    QString html = "<table width=100% cellspacing=0><tr>";
    for (const QString &rows : columns)
        html += "<td width=25% style='padding:0 14'><table width=100%>" + rows + "</table></td>";
    return html + "</tr></table>";
}

} // namespace

void showKeySheet(const QMenuBar &menus)
{
    QDialog dialog(menus.window());
    dialog.setWindowTitle(Tr::tr("Sheet of Keys"));
    dialog.resize(QSize(1300, 720).boundedTo(dialog.screen()->availableSize() - QSize(48, 72)));

    auto *sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog.windowTitle());
    sheet->setHtml(htmlOf(groupsOf(menus), dialog.palette()));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(sheet);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace silt
