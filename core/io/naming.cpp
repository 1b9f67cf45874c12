#include "core/io/naming.h"

#include <QRegularExpression>

namespace silt {

QString unusedName(const QString &wish, const IsTaken &isTaken, const QString &separator)
{
    QString name = wish;
    for (int number = 2; isTaken(name); ++number)
        name = wish + separator + QString::number(number);
    return name;
}

QString unusedId(const QString &name, const QString &fallback, const IsTaken &isTaken)
{
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression separators("[^a-z0-9]+");
    static const QRegularExpression ends("^[^a-z]+|-$");
    constexpr int maxStemLength = 56;
    const QString letters = name.normalized(QString::NormalizationForm_KD)
                                .toLower()
                                .remove(accents)
                                .replace(u'ß', "ss");
    const QString stem = QString(letters).replace(separators, "-").left(maxStemLength).remove(ends);
    return unusedName(stem.isEmpty() ? fallback : stem, isTaken, "-");
}

} // namespace silt
