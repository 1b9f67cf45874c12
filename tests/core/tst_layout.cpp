#include "core/io/files.h"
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
    const QString runtime = "core/(base|goals|runtime|cells/(engine|render))";
    const QString document = "core/(base|goals|io|scene|run|project)|editor/document";
    return {
        {"core/base", "", qt},
        {"core/goals", "core/base", qt},
        {"core/io", "core/base", screen},
        {"core/scene", "core/(base|goals|io)", screen},
        {"core/mesh", "core/base", qt},
        {"core/formats", "core/(base|mesh|goals|io|scene)", screen},
        {"core/run", "core/(base|goals|io|scene)", screen},
        {"core/project", "core/(base|goals|io|scene)", screen},
        {"core/experiment", "core/(base|goals|io|scene|run)", screen},
        {"core/record", "core/(base|goals|io|scene|run|formats)", screen},
        {"core/cells/engine", "core/(base|goals)", qt},
        {"core/cells/render", "core/(base|goals|cells/engine)", qt},
        {"core/cells/design", "core/(base|goals|io|scene|cells/(engine|render))", screen},
        {"core/cells/formats", "core/(base|goals|io|scene|formats|cells/.*)", screen},
        {"core/runtime", runtime, qt},
        {"core/publish", "core/(base|goals|io|scene|run|project|runtime|cells/(engine|design))",
         screen},
        {"core/terrain/engine", "core/(base|mesh)", qt},
        {"core/terrain/design", "core/(base|mesh|goals|io|scene|terrain/engine)", screen},
        {"core/terrain/formats", "core/(base|mesh|goals|io|scene|formats|terrain/.*)", screen},
        {"core/clouds/engine", "core/(base|mesh)", qt},
        {"core/clouds/design", "core/(base|mesh|goals|io|scene|clouds/engine)", screen},
        {"core/clouds/formats", "core/(base|mesh|goals|io|scene|formats|clouds/.*)", screen},
        {"core/kinds", "core/(scene|\\w+/formats)", screen},
        {"editor/document", document, "Q(.*Widget|.*Dialog|OpenGL.*)"},
        {"editor/widgets", "core/(base|goals|io|scene)", ""},
        {"editor/view", document + "|core/mesh", ""},
        {"editor/panels", document + "|editor/widgets", ""},
        {"editor/cells", document + "|core/(formats|cells/.*)|editor/(view|widgets)", ""},
        {"editor/terrain", document + "|core/(mesh|formats|terrain/.*)|editor/(view|widgets)", ""},
        {"editor/clouds", document + "|core/(mesh|formats|clouds/.*)|editor/(view|widgets)", ""},
        {"editor/study", document + "|core/mesh|editor/(view|widgets)", ""},
        {"editor/play", document + "|core/(experiment|cells/.*)|editor/(cells|view|widgets)", ""},
        {"editor/shell",
         document + "|core/(cells/design|experiment|kinds|publish|record)|editor/.*", ""},
        {"app/cli", "core/(base|goals|io|scene|run|project|experiment|publish|record|kinds)",
         screen},
        {"app/library", runtime, qt},
        {"app/web", runtime, qt},
        {"app/studio", "core/io|editor/shell", ""}};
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

    /// The maths library differs between machines, so nothing that reaches a hash may use it.
    void enginesCallNoMathsLibrary()
    {
        static const QRegularExpression call(
            R"((std|glm)::(a?(sin|cos|tan)h?2?|exp2?|log\d*|pow|cbrt|hypot)\()");
        int files = 0;
        for (QDirIterator each(SILT_SOURCE_DIR "/core", QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (const QString path = each.next();
                path.contains(QRegularExpression("/core/(base|goals|\\w+/(engine|design))/"))) {
                QVERIFY2(!QString(silt::readFile(path)).contains(call), qPrintable(path));
                ++files;
            }
        }
        QVERIFY(files > 100);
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
