#include "app/checks/profile_plot.h"

#include "app/checks/plot_painter.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/editing/path_study.h"

#include <QMouseEvent>
#include <QPainter>

namespace camber {

ProfilePlot::ProfilePlot()
{
    setObjectName("profilePlot");
    setAccessibleName(tr("Profile plot"));
    setToolTip(tr("Hover to read the values. The wheel zooms, a drag pans, and a double-click "
                  "shows the whole path."));
    setMouseTracking(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(30);
}

void ProfilePlot::setSubject(Document* document, PathStudy* study)
{
    endDrag(false);
    if (m_study)
        m_study->disconnect(this);
    m_document = document;
    m_study = study;
    m_path = NodeId::Root;
    if (study) {
        connect(study, &PathStudy::changed, this, &ProfilePlot::invalidate);
        connect(study, &PathStudy::markMoved, this, qOverload<>(&QWidget::update));
    }
    invalidate();
}

void ProfilePlot::setQuantities(std::vector<Quantity> quantities)
{
    m_quantities = std::move(quantities);
    invalidate();
}

void ProfilePlot::setAgainstTime(bool timed)
{
    m_timed = timed;
    invalidate();
}

void ProfilePlot::invalidate()
{
    m_laidOut = false;
    m_picture = {};
    update();
}

bool ProfilePlot::prepare()
{
    if (!m_study || m_study->profile().samples.empty())
        return false;
    if (const NodeId path = m_study->path(); path != m_path) {
        m_path = path;
        m_shown = {};
        m_hoveredPoint = -1;
    }
    // The axes hold still under a dragged point, or it would run away from the mouse.
    if (!(m_drag && m_drag->edit && m_drag->edit->isOpen()) && !std::exchange(m_laidOut, true))
        m_layout =
            PlotLayout(m_study->profile(), target().path(), m_quantities, m_timed, m_shown, size());
    return true;
}

bool ProfilePlot::canEdit() const
{
    return !m_document->cache().placement(m_path).locked
           && target().toWorld().linear().inverse().allFinite();
}

std::optional<QPointF> ProfilePlot::pointPosition(int index)
{
    const PlotLayout::Lane* lane = prepare() ? m_layout.lane(Quantity::Height) : nullptr;
    if (!lane || index < 0 || index >= target().curve().pointCount())
        return std::nullopt;
    const double y = target().worldPoint(index).y();
    const double x = m_layout.xOf(m_study->profile().sampleWhere(&ProfileSample::at, index));
    if (x < lane->box.left() - 1 || x > lane->box.right() + 1)
        return std::nullopt;
    return QPointF(x, std::clamp(lane->yOf(target().dimension() == 2 ? -y : y), lane->box.top(),
                                 lane->box.bottom()));
}

int ProfilePlot::pointAt(const QPointF& pixel)
{
    int found = -1;
    double nearest = 9;
    for (int i = 0; canEdit() && i < target().curve().pointCount(); ++i) {
        const std::optional<QPointF> drawn = pointPosition(i);
        if (drawn && QLineF(*drawn, pixel).length() < nearest) {
            nearest = QLineF(*drawn, pixel).length();
            found = i;
        }
    }
    return found;
}

std::vector<ProfilePlot::Reading> ProfilePlot::readings()
{
    const Profile& profile = m_study->profile();
    const auto length = [&](double value) {
        return quantityText(Quantity::Height, value, profile.dimension);
    };
    const auto seconds = [](double value) {
        return tr("%1 s").arg(numberText(value, value < 100 ? 1 : 0));
    };
    const auto nameOf = [&](NodeId id) {
        return fontMetrics().elidedText(
            QString::fromStdString(m_document->scene().node(id).name).simplified(), Qt::ElideRight,
            150);
    };
    std::vector<Reading> parts;
    if (!m_study->mark()) {
        parts.push_back({nameOf(m_path), length(profile.samples.back().distance)});
        if (profile.timed())
            parts.push_back(
                {nameOf(profile.follower),
                 seconds(std::max(profile.samples.front().time, profile.samples.back().time))});
        parts.push_back({m_layout.lane(Quantity::Height) && canEdit()
                             ? tr("Drag a point to change its height. The wheel zooms.")
                             : tr("The wheel zooms.")});
        return parts;
    }
    const ProfileSample sample = profile.sampleWhere(&ProfileSample::at, *m_study->mark());
    parts.push_back(
        {{},
         length(sample.distance)
             + (profile.timed() ? QStringLiteral(" · ") + seconds(sample.time) : QString())});
    // The plotted quantities come first, in case there is no room for all.
    for (const bool plotted : {true, false}) {
        for (const Quantity quantity : allQuantities) {
            if (!profile.has(quantity) || plotted != (m_layout.lane(quantity) != nullptr))
                continue;
            parts.push_back(
                {quantityName(quantity),
                 quantityText(quantity, shownValue(sample, quantity), profile.dimension),
                 quantity});
            if (plotted && quantity == Quantity::Height && !std::isnan(sample.ground))
                parts.push_back({tr("Above ground"), length(sample.height - sample.ground)});
            if (plotted && quantity == Quantity::GForce)
                parts.push_back(
                    {tr("Sideways"), quantityText(quantity, sample.sideways, profile.dimension)});
        }
    }
    return parts;
}

QString ProfilePlot::readout()
{
    QStringList parts;
    for (const Reading& reading : prepare() ? readings() : std::vector<Reading>())
        parts << (reading.name + ' ' + reading.value).trimmed();
    return parts.join(", ");
}

void ProfilePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!prepare()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter,
                         whyNoQuantity(m_study ? m_study->profile() : Profile(), Quantity::Height));
        return;
    }
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(palette().color(QPalette::Window));
        QPainter still(&m_picture);
        QFont smaller = font();
        smaller.setPixelSize(11);
        still.setFont(smaller);
        paintPlot(still, palette(), m_layout, target().curve(), *m_study);
        paintPoints(still);
    }
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<double> mark = m_study->mark())
        paintPlotMark(painter, palette(), m_layout,
                      m_study->profile().sampleWhere(&ProfileSample::at, *mark));
    if (const std::optional<QPointF> point = pointPosition(m_hoveredPoint)) {
        painter.setPen(QColor(0x10141b));
        painter.setBrush(QColor(0xfff3a8));
        painter.drawRect(QRectF(*point - QPointF(5, 5), QSizeF(10, 10)));
    }
    paintReadout(painter);
}

void ProfilePlot::paintPoints(QPainter& painter)
{
    const std::vector<int> selected = target().selectedPoints();
    // Where points crowd they would hide the line, so only the selected ones show until a zoom.
    const bool crowded =
        target().curve().pointCount() * (m_shown.high - m_shown.low) > m_layout.area.width() / 9;
    painter.setPen(QColor(0x10141b));
    for (int i = 0; i < target().curve().pointCount(); ++i) {
        const bool chosen = std::ranges::binary_search(selected, i);
        if (const std::optional<QPointF> point =
                chosen || !crowded ? pointPosition(i) : std::nullopt) {
            painter.setBrush(chosen   ? QColor(0xffb02e)
                             : i == 0 ? QColor(Qt::white)
                                      : QColor(0x61a6fa));
            painter.drawRect(QRect(point->toPoint() - QPoint(4, 4), QSize(7, 7)));
        }
    }
}

void ProfilePlot::paintReadout(QPainter& painter)
{
    QFont smaller = font();
    smaller.setPixelSize(12);
    painter.setFont(smaller);
    double x = 10;
    for (const auto& [name, value, quantity] : readings()) {
        const QString label = name.isEmpty() ? name : name + ' ';
        const int labelWidth = painter.fontMetrics().horizontalAdvance(label);
        const int valueWidth = painter.fontMetrics().horizontalAdvance(value);
        if (x + labelWidth + valueWidth > width())
            break;
        painter.setPen(quantity && m_layout.lane(*quantity)
                           ? plotColor(*quantity, palette())
                           : palette().color(QPalette::PlaceholderText));
        painter.drawText(QPointF(x, 15), label);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QPointF(x + labelWidth, 15), value);
        // In steps, so that the line does not tremble as its figures change.
        x += labelWidth + std::ceil(valueWidth / 16.0) * 16 + 8;
    }
}

bool ProfilePlot::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::PaletteChange) {
        invalidate();
    } else if (type == QEvent::Leave && m_study && !m_drag) {
        m_hoveredPoint = -1;
        m_study->setMark(std::nullopt);
    } else if (type == QEvent::ToolTip && m_study && m_study->mark()) {
        return true; // It would cover what is being read.
    } else if (type == QEvent::WindowDeactivate || type == QEvent::Hide) {
        endDrag(false);
    } else if (m_drag && (type == QEvent::ShortcutOverride || type == QEvent::KeyPress)) {
        if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            endDrag(false);
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ProfilePlot::hover(const QPointF& pixel)
{
    m_hoveredPoint = pointAt(pixel);
    setCursor(m_hoveredPoint >= 0 ? Qt::SizeVerCursor : Qt::ArrowCursor);
    if (m_hoveredPoint >= 0)
        m_study->setMark(m_hoveredPoint);
    else if (m_layout.area.adjusted(-8, 0, 8, PlotLayout::axisHeight).contains(pixel))
        m_study->setMark(
            m_study->profile().sampleWhere(m_layout.key, m_layout.alongAt(pixel.x())).at);
    else
        m_study->setMark(std::nullopt);
    update();
}

void ProfilePlot::mousePressEvent(QMouseEvent* event)
{
    if (m_drag || event->button() == Qt::RightButton || !prepare())
        return endDrag(false);
    const int point = event->button() == Qt::LeftButton ? pointAt(event->position()) : -1;
    if (point >= 0)
        m_document->select(target().selecting({point}));
    m_drag = Drag{event->position(), m_shown, point, target().curve().point(point).position};
    grabKeyboard();
}

void ProfilePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (!prepare())
        return;
    if (!m_drag)
        return hover(event->position());
    if (m_drag->point >= 0)
        return dragPoint(event->position());
    const double part = m_drag->shown.high - m_drag->shown.low;
    showPart(m_drag->shown.low
                 - (event->position() - m_drag->start).x() / m_layout.area.width() * part,
             part);
}

void ProfilePlot::dragPoint(const QPointF& pixel)
{
    if (!m_drag->edit && std::abs(pixel.y() - m_drag->start.y()) < 3)
        return;
    const PlotLayout::Lane* lane = m_layout.lane(Quantity::Height);
    if (!lane || m_drag->point >= target().curve().pointCount()
        || (m_drag->edit && !m_drag->edit->isOpen()))
        return endDrag(false);
    if (!m_drag->edit)
        m_drag->edit = std::make_unique<Edit>(*m_document, tr("Change Height"));
    const double rise = lane->valueAt(pixel.y()) - lane->valueAt(m_drag->start.y());
    m_drag->edit->rewind();
    if (rise != 0) {
        target().setPosition(
            *m_drag->edit, m_drag->point,
            m_drag->position
                + target().localVector({0, target().dimension() == 2 ? -rise : rise, 0}));
    }
    m_drag->edit->show();
}

void ProfilePlot::mouseReleaseEvent(QMouseEvent* event)
{
    endDrag(true);
    if (prepare())
        hover(event->position());
}

void ProfilePlot::endDrag(bool keep)
{
    if (!m_drag)
        return;
    const std::unique_ptr<Edit> edit = std::move(m_drag->edit);
    m_drag.reset();
    releaseKeyboard();
    if (keep && edit && edit->isOpen())
        edit->commit();
    invalidate();
}

void ProfilePlot::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_hoveredPoint >= 0)
        return mousePressEvent(event);
    showPart(0, 1);
}

void ProfilePlot::wheelEvent(QWheelEvent* event)
{
    if (m_drag || !prepare())
        return;
    const double under = std::clamp(
        (event->position().x() - m_layout.area.left()) / m_layout.area.width(), 0.0, 1.0);
    const double part = std::clamp(
        (m_shown.high - m_shown.low) * std::pow(0.8, event->angleDelta().y() / 120.0), 1e-3, 1.0);
    showPart(m_shown.valueAt(under) - (under + event->angleDelta().x() / 2400.0) * part, part);
}

void ProfilePlot::showPart(double from, double part)
{
    m_shown.low = std::clamp(from, 0.0, std::max(0.0, 1 - part));
    m_shown.high = m_shown.low + part;
    invalidate();
}

} // namespace camber
