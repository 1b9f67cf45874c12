#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/io/files.h"
#include "core/io/input_files.h"
#include "core/io/translation.h"

#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <csignal>

namespace silt::cli {
namespace {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, GoalsUnmet = 3 };

/// The --output option of every verb also has the short name -o.
QStringList namesOf(const Option &option)
{
    return option.name == "output" ? QStringList{"o", option.name} : QStringList{option.name};
}

void printOverview(const std::vector<Verb> &verbs)
{
    printLine(Tr::tr("Usage: silt-cli VERB [options]"));
    printLine({});
    std::vector<QStringList> rows;
    rows.reserve(verbs.size());
    for (const Verb &verb : verbs)
        rows.push_back({"  " + verb.name + ' ' + verb.synopsis, verb.summary});
    printTable(rows);
    printLine({});
    printLine(Tr::tr("A SCENE is a .silt file, a scene.json, or a folder that holds one."));
    printLine(Tr::tr("“silt-cli VERB --help” lists a verb's options, and “silt-cli --version” "
                     "gives the version."));
}

void printHelp(const Verb &verb)
{
    printLine(
        Tr::tr("Usage: silt-cli %1 [options]").arg((verb.name + ' ' + verb.synopsis).trimmed()));
    printLine(verb.summary);
    printLine({});
    std::vector<QStringList> rows;
    for (const Option &option : verb.options) {
        const QStringList names = namesOf(option);
        const QString shortName = names.size() > 1 ? '-' + names.first() + ", " : QString();
        rows.push_back(
            {"  " + shortName + "--" + option.name + ' ' + option.valueName, option.help});
    }
    printTable(rows);
}

/// `words` begin with the verb's name.
void perform(const Verb &verb, const QStringList &words)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Option &option : verb.options)
        parser.addOption({namesOf(option), option.help, option.valueName});
    if (!parser.parse(words))
        throw UsageError(parser.errorText().remove(QRegularExpression("\\.$")));
    if (parser.isSet("help")) {
        printHelp(verb);
        return;
    }
    Arguments arguments;
    for (const QString &operand : parser.positionalArguments())
        arguments.operands.append(pathFromArgument(operand));
    if (arguments.operands.size() < verb.minOperands)
        throw UsageError(Tr::tr("%1 needs %2").arg(verb.name, verb.synopsis));
    if (arguments.operands.size() > verb.maxOperands)
        throw UsageError(
            Tr::tr("%1 has no use for “%2”").arg(verb.name, arguments.operands[verb.maxOperands]));
    for (const Option &option : verb.options) {
        if (parser.isSet(option.name))
            arguments.options.set(option.name, option.valueName.isEmpty()
                                                   ? QString()
                                                   : pathFromArgument(parser.value(option.name)));
    }
    if (arguments.options.has("set"))
        arguments.assignments = parser.values("set");
    InputFiles inputs;
    const InputScope scope(&inputs);
    verb.perform(arguments);
}

ExitStatus dispatch(const QStringList &words)
{
    const std::vector verbs{importVerb(), runVerb(),  checkVerb(),     sweepVerb(),
                            exportVerb(), infoVerb(), materialsVerb(), benchVerb()};
    const QString first = words.value(0);
    const auto verb = std::ranges::find(verbs, first, &Verb::name);
    try {
        if (verb != verbs.end())
            perform(*verb, words);
        else if (first == "--help" || first == "-h" || first == "help")
            printOverview(verbs);
        else if (first == "--version" || first == "-v")
            printLine("silt-cli " SILT_VERSION);
        else
            throw UsageError(words.isEmpty() ? Tr::tr("say what to do")
                                             : Tr::tr("there is no verb “%1”").arg(first));
        return ExitStatus::Done;
    } catch (const GoalsUnmet &) {
        return ExitStatus::GoalsUnmet;
    } catch (const UsageError &error) {
        const QString help =
            verb == verbs.end() ? QString("silt-cli --help") : "silt-cli " + first + " --help";
        printError(Tr::tr("%1; see “%2”").arg(error.message(), help));
        return ExitStatus::WrongUsage;
    } catch (const Error &error) {
        printError(error.message());
    } catch (const Cancelled &) {
        printError(Tr::tr("interrupted"));
    } catch (const std::bad_alloc &) {
        printError(words.value(1) + ": " + Tr::tr("there is not enough memory"));
    }
    return ExitStatus::Failed;
}

} // namespace
} // namespace silt::cli

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // Exceeding the file size limit then fails the write with a cause, as a full disk does.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // A failure should print one line, so the picture decoders' own messages are switched off.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    const QStringList words = QCoreApplication::arguments().mid(1);
    // Only the help is translated. Reports and files contain names, which have to be the same
    // everywhere.
    const bool isHelp =
        words.contains("--help") || words.contains("-h") || words.value(0) == "help";
    silt::installTranslations(isHelp ? QLocale() : QLocale::c());
    return static_cast<int>(silt::cli::dispatch(words));
}
