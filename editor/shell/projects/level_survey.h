#pragma once

#include "core/goals/verdict.h"
#include "core/project/project_file.h"

#include <QImage>
#include <QThreadPool>
#include <map>

namespace silt {

/// Finds out in the background what the saved levels of a project look like, and whether their
/// goals pass. It takes only time that nothing else wants.
class LevelSurvey : public QObject
{
    Q_OBJECT

public:
    static constexpr QSize thumbnailBounds{96, 54};

    struct Finding
    {
        QImage thumbnail;
        QString title;
        /// It is open until the level has been checked, and empty if there is nothing to check.
        std::optional<Verdict::Outcome> outcome = Verdict::Outcome::Open;
        QString remark;
    };

    explicit LevelSurvey(QObject *parent);
    ~LevelSurvey() override;

    /// Looks again at those levels whose file, or the shared one, has changed.
    void survey(const Project &project);
    Finding findingOf(const QString &level) const;

Q_SIGNALS:
    void found(const QString &level);

private:
    enum class Stage { Unseen, Seen, Checked };

    struct Entry
    {
        QString stamp;
        Stage stage = Stage::Unseen;
        Finding finding;
    };

    void start(const QString &level, Stage goal);

    std::map<QString, Entry> m_entries;
    std::atomic<int> m_round = 0; ///< work that an earlier round began is dropped
    QThreadPool m_pool;
};

} // namespace silt
