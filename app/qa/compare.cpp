#include "app/qa/compare.h"

#include "app/common/image_file.h"
#include "app/common/messages.h"
#include "app/qa/session.h"
#include "viewport/gl/widget/viewport_widget.h"

namespace camber::qa {
namespace {

struct CompareRules {
    bool whole = false;
    bool overlays = true;
    QString name; ///< Without its suffix.
    int tolerance = 2;
    double allowedPixels = 0;
    double allowedPercent = 0;
    std::vector<QRect> masks;
    QStringList maskedWidgets;
};

void takeAllowance(Words& words, CompareRules& rules)
{
    const QString word = words.take(App::tr("a number of pixels, or a percentage"));
    const bool percent = word.endsWith('%');
    bool valid = false;
    const double number = word.chopped(percent ? 1 : 0).toDouble(&valid);
    if (!valid || !(number >= 0 && number <= (percent ? 100 : 1e9)))
        failScript(App::tr("Expected %1, not \"%2\".")
                       .arg(App::tr("a number of pixels, or a percentage"), word));
    (percent ? rules.allowedPercent : rules.allowedPixels) = number;
}

QRect takeRegion(Words& words)
{
    const std::vector<double> box = words.numbers("X,Y,W,H", 4, 4);
    if (std::ranges::min(box) < 0 || std::ranges::max(box) > 1e5 || box[2] < 1 || box[3] < 1)
        failScript(App::tr("A mask is X,Y,W,H in pixels, from the picture's top left."));
    return QRectF(box[0], box[1], box[2], box[3]).toAlignedRect();
}

std::vector<QRect> masksOf(Session& session, const CompareRules& rules)
{
    std::vector<QRect> masks = rules.masks;
    QWidget& window = session.window();
    const QPoint origin = rules.whole ? QPoint() : session.viewport().mapTo(&window, QPoint());
    for (const QString& name : rules.maskedWidgets) {
        const std::size_t before = masks.size();
        for (const QWidget* widget : window.findChildren<QWidget*>(name)) {
            if (widget->isVisible() && widget->window() == &window)
                masks.emplace_back(widget->mapTo(&window, QPoint()) - origin, widget->size());
        }
        if (masks.size() == before)
            failStep(App::tr("Nothing named \"%1\" is showing.").arg(name));
    }
    return masks;
}

QString keepPicture(const QImage& image, const QString& file)
{
    QDir().mkpath(QFileInfo(file).absolutePath());
    orFailStep(savePng(image, file));
    return file;
}

Comparison judgePicture(Session& session, const CompareRules& rules)
{
    const Baselines& baselines = session.baselines();
    const QImage actual = rules.whole ? session.grabWindow() : session.grabViewport(rules.overlays);
    const std::vector<QRect> masks = masksOf(session, rules);
    const QString stem = session.outputFile(baselines.results + '/' + rules.name);
    const QString file = QDir(baselines.folder).absoluteFilePath(rules.name + ".png");
    if (realFileName(file) == realFileName(stem + ".png"))
        failScript(App::tr("The baselines are in the output folder. Give another --out."));
    Comparison result{.name = rules.name, .actual = keepPicture(actual, stem + ".png")};
    QFile::remove(stem + ".diff.png");

    const QImage baseline(file, "PNG");
    if (baseline.isNull()) {
        result.verdict = (QFileInfo::exists(file)
                              ? App::tr("The baseline %1 is not a PNG picture.")
                              : App::tr("There is no baseline %1. --update-baselines makes it."))
                             .arg(QDir::toNativeSeparators(file));
    } else {
        const Difference found = differenceOf(baseline, actual, rules.tolerance, masks);
        const auto allowed = static_cast<qint64>(
            std::max(rules.allowedPixels, rules.allowedPercent * double(found.compared) / 100));
        result.baseline = file;
        result.passed = baseline.size() == actual.size() && found.differing <= allowed;
        result.verdict =
            baseline.size() == actual.size()
                ? App::tr("%1 of %2 pixels differ from the baseline by more than %3; %4 may.")
                      .arg(found.differing)
                      .arg(found.compared)
                      .arg(rules.tolerance)
                      .arg(allowed)
                : App::tr("The picture is %1x%2, and its baseline %3x%4.")
                      .arg(actual.width())
                      .arg(actual.height())
                      .arg(baseline.width())
                      .arg(baseline.height());
        result.difference = keepPicture(found.picture, stem + ".diff.png");
    }
    // One that passes stays as it is, so that version control shows only real changes.
    if (baselines.update && !result.passed) {
        if (!baseline.isNull())
            result.baseline = keepPicture(baseline, stem + ".old.png");
        keepPicture(actual, file);
        result.passed = true;
        result.verdict = baseline.isNull() ? App::tr("The baseline was made.")
                                           : App::tr("The baseline was replaced.");
    }
    return result;
}

} // namespace

Difference differenceOf(const QImage& baseline, const QImage& actual, int tolerance,
                        const std::vector<QRect>& masks)
{
    const QImage want = baseline.convertToFormat(QImage::Format_RGB32);
    const QImage have = actual.convertToFormat(QImage::Format_RGB32);
    Difference found{.picture = QImage(want.size().expandedTo(have.size()), QImage::Format_RGB32)};
    const QRect shared = want.rect() & have.rect();
    for (int y = 0; y < found.picture.height(); ++y) {
        for (int x = 0; x < found.picture.width(); ++x) {
            const bool inBoth = shared.contains(x, y);
            const QRgb a = inBoth ? have.pixel(x, y) : 0;
            const QRgb b = inBoth ? want.pixel(x, y) : 0;
            const int off = std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                      std::abs(qBlue(a) - qBlue(b))});
            const bool masked =
                std::ranges::any_of(masks, [&](const QRect& mask) { return mask.contains(x, y); });
            const bool differs = !masked && (!inBoth || off > tolerance);
            found.compared += masked ? 0 : 1;
            found.differing += differs ? 1 : 0;
            const int grey = qGray(a) / 2;
            found.picture.setPixel(
                x, y, differs ? qRgb(255, 48, 48) : qRgb(grey, grey, masked ? grey + 110 : grey));
        }
    }
    return found;
}

std::function<void(Session&)> parseCompare(const QString&, Words& words)
{
    CompareRules rules;
    rules.whole = words.skip("window");
    if (!rules.whole)
        words.require("viewport");
    const QString name = words.take(App::tr("a name"));
    rules.name = nameWithin(name.chopped(name.endsWith(".png", Qt::CaseInsensitive) ? 4 : 0));
    for (;;) {
        if (words.skip("tolerance"))
            rules.tolerance = words.wholeNumber(App::tr("a tolerance"));
        else if (!rules.whole && words.skip("no-overlays"))
            rules.overlays = false;
        else if (words.skip("allow"))
            takeAllowance(words, rules);
        else if (!words.skip("mask"))
            break;
        else if (words.skip("widget"))
            rules.maskedWidgets << words.take(App::tr("a name"));
        else
            rules.masks.push_back(takeRegion(words));
    }
    if (rules.tolerance < 0 || rules.tolerance > 255)
        failScript(App::tr("A tolerance is from 0 to 255."));
    return [rules](Session& session) {
        if (!rules.whole)
            session.requireNoDialog();
        const Comparison result = judgePicture(session, rules);
        if (session.baselines().compared)
            session.baselines().compared(result);
        if (!result.passed)
            throw Failure{.why = result.name + ": " + result.verdict, .carriesOn = true};
    };
}

} // namespace camber::qa
