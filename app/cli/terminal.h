#pragma once

#include "core/io/progress.h"

#include <QElapsedTimer>
#include <QStringList>

namespace silt::cli {

void print(const QByteArray &bytes);
void printLine(const QString &line);
/// Makes each column as wide as its widest cell.
void printTable(const std::vector<QStringList> &rows);
/// Prints one line on standard error.
void printError(const QString &message);
void warn(const QStringList &warnings);

/// From now on Ctrl+C makes a job throw `Cancelled` at its next report, so that it can tidy up. A
/// second Ctrl+C ends the program at once.
void cancelOnInterrupt();

/// Shows a job's progress on standard error, if that is a terminal and the job takes a while.
class ProgressBar
{
public:
    explicit ProgressBar(QString label);
    ~ProgressBar();

    Progress progress();

private:
    void show(double share);

    QString m_label;
    QElapsedTimer m_sinceShown;
    qsizetype m_shownLength = 0;
};

} // namespace silt::cli
