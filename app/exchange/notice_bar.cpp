#include "app/exchange/notice_bar.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "app/workspace/workspace.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace camber {
namespace {

/// Takes whatever width is left, and ends in an ellipsis where that is too little.
class ElidedLabel : public QLabel {
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setProperty("role", "muted");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

NoticeBar::NoticeBar(Workspace& workspace)
    : m_workspace(workspace), m_icon(new QLabel), m_heading(plainLabel({})),
      m_first(new ElidedLabel), m_details(new QToolButton)
{
    nameControl(this, "notice", tr("Notice"));
    m_heading->setMinimumWidth(1);
    m_details->setObjectName("noticeDetails");
    m_details->setToolTip(tr("Shows the whole list."));
    m_details->setProperty("framed", true);
    QToolButton* dismiss = iconButton("dismissNotice", "cross", tr("Dismiss"));
    hbox(this, {m_icon, m_heading, {m_first, 1}, m_details, dismiss},
         {.margins = {10, 4, 6, 4}, .spacing = 8});

    connect(m_details, &QToolButton::clicked, this, &NoticeBar::showDetails);
    connect(dismiss, &QToolButton::clicked, this,
            [this] { m_workspace.setNotice(*m_workspace.current(), {}); });
    connect(&workspace, &Workspace::currentChanged, this, &NoticeBar::refresh);
    connect(&workspace, &Workspace::noticeChanged, this, &NoticeBar::refresh);
    hide();
}

void NoticeBar::refresh()
{
    const Tab* tab = m_workspace.current();
    const Notice notice = tab ? tab->notice : Notice{};
    setVisible(!notice.lines.isEmpty());
    const QIcon picture =
        notice.failure ? icon("error", QColor(0xff6b6b)) : icon("warning", QColor(0xffb02e));
    m_icon->setPixmap(picture.pixmap(QSize(18, 18), devicePixelRatio()));
    m_heading->setText(notice.heading.simplified());
    m_first->setText(notice.lines.value(0).simplified());
    m_details->setText(notice.lines.size() > 1 ? tr("All %1").arg(notice.lines.size())
                                               : tr("Details"));
    m_first->setToolTip(plainTooltip(notice.lines.mid(0, 8).join('\n')));
}

void NoticeBar::showDetails()
{
    const Notice& notice = m_workspace.current()->notice;
    auto* dialog = new Dialog(window(), tr("Details"));
    auto* list = new QPlainTextEdit;
    list->setPlainText(notice.lines.join("\n\n"));
    list->setReadOnly(true);
    list->setFrameShape(QFrame::NoFrame);
    list->document()->setDocumentMargin(10);
    list->setAccessibleName(notice.heading);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    vbox(dialog, {plainLabel(notice.heading), list, buttons}, {.spacing = 12});
    dialog->resize(640, 300);
    dialog->open();
}

} // namespace camber
