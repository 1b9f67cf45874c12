#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace silt::test {

/// Runs `silt-cli` in a folder of its own. Spaces separate the arguments.
class CommandLine
{
public:
    struct Outcome
    {
        int status = 0;
        QString output;
        QString errors;
    };

    QString folder() const { return m_folder.path(); }
    QString path(const QString &name) const { return folder() + '/' + name; }

    /// `prepare` runs in the new process, before the program does.
    void start(QProcess &process, const QString &arguments,
               const std::function<void()> &prepare = {}) const
    {
        process.setWorkingDirectory(folder());
        process.setChildProcessModifier(prepare);
        process.start(SILT_CLI, arguments.split(' '));
    }

    Outcome run(const QString &arguments, const std::function<void()> &prepare = {}) const
    {
        QProcess process;
        start(process, arguments, prepare);
        const bool hasExited =
            process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QJsonObject report(const QString &arguments) const
    {
        const Outcome outcome = run(arguments + " --json");
        const QJsonDocument json = QJsonDocument::fromJson(outcome.output.toUtf8());
        QTest::qVerify(json.isObject(), "the report is an object", qPrintable(outcome.errors),
                       __FILE__, __LINE__);
        return json.object();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace silt::test
