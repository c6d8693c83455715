#include "app/common/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace camber {

QStringList availableLanguages()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"camber_*.qm"}))
        codes << file.baseName().section('_', 1);
    return codes;
}

void useLanguage(const QString& wanted)
{
    QStringList liked{wanted};
    for (const QString& name : QLocale::system().uiLanguages())
        liked << name.section('-', 0, 0);
    liked.removeIf([available = availableLanguages()](const QString& code) {
        return !available.contains(code);
    });

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        return translator->load(name + '_' + liked.value(0, "en"), folder)
               && QCoreApplication::installTranslator(translator);
    };
    // Qt's own buttons follow only if ours do, so that no dialog mixes two languages.
    if (install("camber", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace camber
