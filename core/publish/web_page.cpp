#include "core/publish/web_page.h"

#include "core/cells/design/cell_edit.h"
#include "core/cells/design/cell_setup.h"
#include "core/io/files.h"
#include "core/project/archive.h"
#include "core/project/project_file.h"
#include "core/project/scene_json.h"
#include "core/publish/gzip.h"
#include "core/publish/pack_file.h"
#include "core/run/study_text.h"

#include <QDir>
#include <QTranslator>
#include <set>

namespace silt {
namespace {

QByteArray playerFile(const QString &name)
{
    const QString path =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/silt/web/" + name);
    return withErrorContext(path, [&] { return readFile(path); });
}

QString base64Of(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toBase64());
}

/// Adds a `.silt` file that lacks only its take, so that the page can save a play.
void addUnplayedScene(const Design &design, bool isSandbox, Json &level)
{
    Take take{{0, 0, std::make_shared<cells::CellEdit>(cells::Input())}};
    // A file defines the materials that its take uses, and a sandbox's may use any.
    for (const cells::MaterialId id : cells::CellSetup::of(*design.setup).materials().ids()) {
        if (isSandbox)
            take.push_back({0, 0, std::make_shared<cells::CellEdit>(cells::Paint{.ink = id})});
    }
    const QString sceneName = "scene.json";
    DataFiles data(sceneName);
    const QByteArray json = writeScene({publicPartOf(design), Run{.take = take}}, data, {});
    NamedFiles files = data.files();
    const auto takeFile = std::ranges::find_if(files, [&](const auto &file) {
        return file.first.startsWith(data.folder() + "/take") && file.first.endsWith(".json");
    });
    level.add("takeName", files.extract(takeFile).key());
    files[sceneName] = json;
    level.add("scene", base64Of(pack(files)));
}

Json levelJsonOf(const WebGame::Level &level, const WebGame &game)
{
    const Design &design = level.design;
    const QByteArray packFile = packFileOf(design);
    const bool isSandbox = game.isSandbox || !design.setup->isPlayable();
    Json json = Json::object(
        {{"id", fingerprintOf(packFile)},
         {"name", nameOfLevel(level.path)},
         {"title", cells::CellSetup::of(*design.setup).world().settings.level.title},
         {"isSandbox", isSandbox},
         {"goals", Json::listOf(design.study->goals,
                                [&](const Goal &goal) { return titleOf(goal, *design.study); })},
         {"pack", base64Of(packFile)}});
    addUnplayedScene(design, isSandbox, json);
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    if (game.levels.size() > 1)
        design.kind->painter.thumbnail(design, *design.compose(), {480, 270}).save(&picture, "png");
    json.add("thumbnail", base64Of(picture.data()));
    return json;
}

/// Returns for each language what the names and the categories of the materials are in it.
Json materialWordsOf(const WebGame &game)
{
    std::set<std::string> texts;
    for (const WebGame::Level &level : game.levels) {
        for (const cells::Material &material :
             cells::CellSetup::of(*level.design.setup).materials().materials())
            texts.insert({material.name, material.category});
    }
    Json languages = Json::object();
    for (const QString language : {"de", "es", "zh_CN"}) {
        QTranslator translator;
        Json words = Json::list();
        const bool isLoaded = translator.load(":/translations/silt_" + language);
        for (const std::string &text : texts) {
            if (const QString word = translator.translate("Materials", text.c_str());
                isLoaded && !word.isEmpty())
                words.append(Json::list({text, word}));
        }
        languages.add(language.left(2), std::move(words));
    }
    return languages;
}

void checkPalette(const WebGame &game)
{
    for (const QString &id : game.palette) {
        if (std::ranges::none_of(game.levels, [&](const WebGame::Level &level) {
                return std::ranges::count(level.design.setup->substanceIds(), id.toStdString()) > 0;
            }))
            throw Error(Tr::tr("the palette names “%1”, but no level has that material").arg(id));
    }
}

} // namespace

QByteArray webPageOf(const WebGame &game, const Progress &progress)
{
    if (game.levels.size() > WebGame::maxLevels)
        throw Error(Tr::tr("a web page holds at most %1 levels").arg(WebGame::maxLevels));
    checkPalette(game);
    Json levels = Json::list();
    for (const WebGame::Level &level : game.levels) {
        progress.report(static_cast<double>(&level - game.levels.data())
                        / static_cast<double>(game.levels.size()));
        levels.append(withErrorContext(level.path, [&] { return levelJsonOf(level, game); }));
    }
    const Json data = Json::object({{"title", game.title},
                                    {"palette", Json::listOf(game.palette, std::identity())},
                                    {"materialWords", materialWordsOf(game)},
                                    {"notices", base64Of(gzipped(playerFile("notices.txt")))},
                                    {"engine", base64Of(gzipped(playerFile("engine.wasm")))},
                                    {"levels", std::move(levels)}});
    // The designer's text goes in last, and with no "<", so nothing in it can be taken for markup.
    return playerFile("page.html")
        .replace("/*SILT_STYLE*/", playerFile("page.css"))
        .replace("/*SILT_SCRIPT*/", playerFile("page.js"))
        .replace("/*SILT_GAME*/", data.toText().replace('<', "\\u003c"));
}

} // namespace silt
