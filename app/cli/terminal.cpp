#include "app/cli/terminal.h"

#include "core/io/error.h"

#include <atomic>
#include <csignal>
#include <iostream>
#include <unistd.h>

namespace silt::cli {
namespace {

std::atomic<bool> &isInterrupted()
{
    static std::atomic<bool> flag = false;
    return flag;
}

/// Blanks control characters, so that text from a file cannot break the line or control the
/// terminal.
QString printable(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return text;
}

} // namespace

void print(const QByteArray &bytes)
{
    if (!std::cout.write(bytes.data(), bytes.size()).flush())
        throw Error(Tr::tr("cannot write to standard output"));
}

void printLine(const QString &line)
{
    print(printable(line).toUtf8() + '\n');
}

void printTable(const std::vector<QStringList> &rows)
{
    std::vector<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2)
                                            : row[column];
        printLine(line);
    }
}

void printError(const QString &message)
{
    std::cerr << "silt-cli: " << printable(message).toStdString() << '\n';
}

void warn(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        printError(Tr::tr("warning: %1").arg(warning));
}

void cancelOnInterrupt()
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const auto before = std::signal(signal, [](int received) {
            isInterrupted() = true;
            std::ignore = std::signal(received, SIG_DFL);
        });
        // A job under nohup has to outlive its terminal.
        if (before == SIG_IGN)
            std::ignore = std::signal(signal, SIG_IGN);
    }
}

ProgressBar::ProgressBar(QString label)
    : m_label(std::move(label))
{
    m_sinceShown.start();
}

ProgressBar::~ProgressBar()
{
    if (m_shownLength > 0)
        std::cerr << '\r' << std::string(m_shownLength, ' ') << '\r';
}

Progress ProgressBar::progress()
{
    return Progress([this, isShown = isatty(STDERR_FILENO) != 0](double share) {
        if (isInterrupted())
            throw Cancelled();
        if (isShown)
            show(share);
    });
}

void ProgressBar::show(double share)
{
    constexpr int refreshMilliseconds = 100;
    constexpr int width = 30;
    if (m_sinceShown.elapsed() < refreshMilliseconds)
        return;
    m_sinceShown.restart();
    const QString bar = QString(qRound(share * width), '#').leftJustified(width, '-');
    const QString line = QString("%1 [%2] %3%").arg(m_label, bar).arg(qRound(share * 100), 3);
    m_shownLength = line.size();
    std::cerr << '\r' << line.toStdString() << std::flush;
}

} // namespace silt::cli
