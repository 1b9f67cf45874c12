#include "core/scene/files.h"

#include "tests/support/suite.h"
#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

struct Rule
{
    QString folder;
    QString mayInclude; ///< a pattern for the project's folders, beside its own
    QString mustAvoid;  ///< a pattern for the headers of libraries
};

// The table in docs/architecture.md.
std::vector<Rule> rules()
{
    const QString qt = "Q.*";
    const QString screen =
        "Q(tWidgets|.*Widget|Application|.*Dialog|OpenGL.*|Action|UndoStack)|qcustomplot.h";
    const QString document = "core/(base|scene|run|project)|editor/document";
    return {
        {"core/base", "", qt},
        {"core/scene", "core/base", screen},
        {"core/mesh", "core/base", qt},
        {"core/formats", "core/(base|mesh|scene)", screen},
        {"core/run", "core/(base|scene)", screen},
        {"core/project", "core/(base|scene)", screen},
        {"core/experiment", "core/(base|scene|run)", screen},
        {"core/record", "core/(base|scene|run|formats)", screen},
        {"core/cells/engine", "core/base", qt},
        {"core/cells/design", "core/(base|scene|cells/engine)", screen},
        {"core/cells/formats", "core/(base|scene|formats|cells/.*)", screen},
        {"core/terrain/engine", "core/(base|mesh)", qt},
        {"core/terrain/design", "core/(base|mesh|scene|terrain/engine)", screen},
        {"core/terrain/formats", "core/(base|mesh|scene|formats|terrain/.*)", screen},
        {"core/clouds/engine", "core/(base|mesh)", qt},
        {"core/clouds/design", "core/(base|mesh|scene|clouds/engine)", screen},
        {"core/clouds/formats", "core/(base|mesh|scene|formats|clouds/.*)", screen},
        {"core/kinds", "core/(scene|\\w+/formats)", screen},
        {"editor/document", document, "Q(.*Widget|.*Dialog|OpenGL.*)"},
        {"editor/widgets", "core/(base|scene)", ""},
        {"editor/view", document + "|core/mesh", ""},
        {"editor/panels", document + "|editor/widgets", ""},
        {"editor/cells", document + "|core/(formats|cells/.*)|editor/(view|widgets)", ""},
        {"editor/terrain", document + "|core/(mesh|formats|terrain/.*)|editor/(view|widgets)", ""},
        {"editor/clouds", document + "|core/(mesh|clouds/.*)|editor/(view|widgets)", ""},
        {"editor/study", document + "|core/mesh|editor/(view|widgets)", ""},
        {"editor/shell", document + "|core/(kinds|record)|editor/.*", ""},
        {"app/cli", "core/(base|scene|run|project|experiment|record|kinds)", screen},
        {"app/studio", "core/scene|editor/shell", ""}};
}

bool matches(const QString &pattern, const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

QString folderOf(const QString &path)
{
    // A folder within a module is part of that module.
    static const QRegularExpression module("^(core/(?:cells|clouds|terrain)/\\w+|\\w+/\\w+)/");
    return module.match(path).captured(1);
}

QStringList faultsOf(const QString &path, const QString &source)
{
    const std::vector<Rule> all = rules();
    const auto rule = std::ranges::find(all, folderOf(path), &Rule::folder);
    if (rule == all.end())
        return {path + " is in a folder that has no rule"};
    QStringList faults;
    static const QRegularExpression include(R"(#include ([<"])(.+)[>"])");
    for (const QRegularExpressionMatch &match : include.globalMatch(source)) {
        const QString header = match.captured(2);
        const bool isAllowed =
            match.captured(1) == "<"
                ? !matches(rule->mustAvoid, header)
                : matches(rule->folder + '|' + rule->mayInclude, folderOf(header));
        if (!isAllowed)
            faults.append(path + " includes " + header);
    }
    return faults;
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void includesRunOneWay()
    {
        const QDir root(SILT_SOURCE_DIR);
        QStringList faults;
        int files = 0;
        for (const char *top : {"app", "core", "editor"}) {
            for (QDirIterator each(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 each.hasNext(); ++files) {
                const QString path = each.next();
                faults += faultsOf(root.relativeFilePath(path), silt::readFile(path));
            }
        }
        QVERIFY(files > 100);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void wrongIncludesAreNoticed()
    {
        QCOMPARE(faultsOf("core/run/x.cpp", "#include \"core/cells/engine/world.h\"").size(), 1);
        QCOMPARE(faultsOf("core/cells/engine/x.cpp", "#include <QString>").size(), 1);
        QCOMPARE(faultsOf("core/new/x.cpp", "").size(), 1);
    }
};

SILT_TEST_SUITE(LayoutTest)
#include "tst_layout.moc"
