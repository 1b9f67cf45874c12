#include "editor/shell/projects/project_settings.h"

#include "core/io/tr.h"
#include "editor/widgets/form_dialog.h"

namespace silt {

std::optional<Project> askForSettings(QWidget *parent, Project project)
{
    FormDialog dialog(parent, Tr::tr("Project Settings"));
    Form &form = dialog.form();
    std::string title = project.title.toStdString();
    form.addText(
        {"project.title", Tr::tr("Name of the game")}, [&] { return &title; },
        Form::AfterEnter::NextRow);
    form.addHeading(Tr::tr("Export All writes"), [] { return true; });
    form.addFlag({"project.page", Tr::tr("One web page with all the levels")},
                 [&] { return &project.exports.hasPage; });
    const QStringList labels{Tr::tr("A pack of each level, for the C library"),
                             Tr::tr("A picture of each"), Tr::tr("A Tiled map of each"),
                             Tr::tr("A CSV grid of each")};
    QStringList &formats = project.exports.formats;
    for (qsizetype index = 0; const QString &format : Project::exportFormats()) {
        form.addCheck(
            {"project." + format, labels[index++]},
            [&, format] { return formats.contains(format); },
            [&, format](bool isOn) {
                formats.removeAll(format);
                if (isOn)
                    formats.append(format);
            });
    }
    if (!dialog.ask([&] {
            return Tr::tr("The files go into %1")
                .arg(QDir::toNativeSeparators(project.exports.folder));
        }))
        return std::nullopt;
    project.title = QString::fromStdString(title);
    return project;
}

} // namespace silt
