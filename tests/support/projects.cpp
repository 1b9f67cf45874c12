#include "tests/support/projects.h"

#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/written.h"

namespace silt::test {

Project projectIn(const QString &folder)
{
    Project project = Project::at(folder + "/game.siltproject");
    QDir(folder).mkdir("levels");
    for (const auto &[name, cells] : {std::pair("/one.silt", 4), {"/levels/two.json", 2}}) {
        Design design = sceneOf("cells", "'size': [30, 30], 'goals': [{'name': 'Enough', "
                                         "'material': 'sand', 'at_least': 9, 'by': 5}]")
                            .design;
        design.layers = designOf({30, 30}, {{block({0, 0, cells, cells}, "sand")}}).layers;
        saveScene({design}, folder + name);
        project.add(folder + name);
    }
    saveProject(project);
    return project;
}

Material materialIn(const QString &level, std::string_view id)
{
    const Scene scene = loadScene(level, allKinds());
    const MaterialTable &table = CellSetup::of(*scene.design.setup).materials();
    return table[table.find(id).value()];
}

} // namespace silt::test
