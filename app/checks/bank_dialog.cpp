#include "app/checks/bank_dialog.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/widgets.h"
#include "core/analysis/profile.h"
#include "viewport/tools/commands/check_commands.h"
#include "viewport/tools/commands/path_commands.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace camber {
namespace {

class BankDialog : public Dialog {
public:
    BankDialog(const MenuContext& context, NodeId path)
        : Dialog(context.window, App::tr("Auto-bank")), m_context(context),
          m_document(&context.document()), m_id(path),
          m_path(*m_document->scene().node(path).as<Path>()),
          m_toWorld(m_document->cache().toWorld(path)),
          m_request(commands::levelRequest(*m_document, path))
    {
        const Scene& scene = m_document->scene();
        const Node& rider = scene.node(riderOf(scene, path, *m_document->selection().current()));
        const Follower* follower = rider.as<Follower>();
        const bool moves = follower && (follower->speed != 0 || follower->duration > 0);
        m_travel = moves ? follower->travel() : TravelSettings();
        m_speed->setValue(
            m_travel.speed != 0 ? std::abs(m_travel.speed) * m_toWorld.linear().col(0).norm() : 10);
        m_angle->setValue(60);
        m_planned->setText(App::tr("Use the planned speed of \"%1\"")
                               .arg(plainCaption(fontMetrics().elidedText(
                                   QString::fromStdString(rider.name), Qt::ElideRight, 140))));
        m_planned->setChecked(moves
                              && (m_travel.maxAcceleration > 0 || m_travel.maxBraking > 0
                                  || m_travel.maxLateralAcceleration > 0 || m_travel.duration > 0));
        build(moves);

        for (const NumberField* field : {m_speed, m_angle})
            connect(field, &NumberField::finished, this, &BankDialog::work);
        for (const QCheckBox* box : {m_planned, m_addPoints})
            connect(box, &QCheckBox::toggled, this, &BankDialog::work);
        const auto apply = [this] {
            m_speed->commitText();
            m_angle->commitText();
            // Work in the background may have removed the path meanwhile.
            if (m_document && m_context.workspace->current() && m_document == &m_context.document()
                && m_document->scene().contains(m_id))
                bankInBackground(m_context, windowTitle(), {{m_id, m_request}});
        };
        connect(this, &QDialog::accepted, this, apply, answeredOnce);
        work();
        (m_planned->isChecked() ? m_angle : m_speed)->setFocus();
    }

private:
    void build(bool moves)
    {
        auto* form = new QFormLayout(this);
        form->setContentsMargins(18, 16, 18, 14);
        form->setVerticalSpacing(9);
        const auto add = [&](QWidget* control, const char* name, const QString& label,
                             const QString& tip) {
            nameControl(control, name,
                        label.isEmpty() ? control->property("text").toString() : label, tip);
            form->addRow(label, control);
        };
        form->addRow(wrappedLabel(App::tr(
            "Tilts the path so that riders are pressed into their seats, and not sideways.")));
        add(m_speed, "bankSpeed", App::tr("Speed"),
            App::tr("The speed to bank for, in the world."));
        add(m_planned, "bankPlanned", {},
            App::tr("Banks each place for the speed that the follower has there."));
        form->setRowVisible(m_planned, moves);
        add(m_angle, "bankAngle", App::tr("Largest angle"),
            App::tr("The path leans no further than this from level."));
        add(m_addPoints, "bankAddPoints", {},
            App::tr("Only points have tilts. More of them follow the bends better, and the shape "
                    "stays."));
        m_outcome->setAlignment(Qt::AlignTop);
        m_outcome->setMinimumSize(380, 5 * fontMetrics().lineSpacing());
        form->addRow(m_outcome);
        form->addRow(answerButtons(this, App::tr("OK"), App::tr("Cancel")).row);
    }

    void work()
    {
        m_speed->setEnabled(!m_planned->isChecked());
        m_request.speed = m_speed->value();
        m_request.travel = m_planned->isChecked() ? std::optional(m_travel) : std::nullopt;
        m_request.largestAngle = radians(m_angle->value());
        m_request.addPoints = m_addPoints->isChecked();
        if (std::exchange(m_working, true))
            m_outdated = true;
        else
            preview();
    }

    /// One at a time, so that many changes do not queue up behind a long path.
    void preview()
    {
        m_outdated = false;
        m_outcome->setEnabled(false);
        m_context.workspace->tasks().start(
            windowTitle(), this,
            [path = m_path, toWorld = m_toWorld, request = m_request] {
                return bankPath(path, toWorld, request);
            },
            [this](const Banking& banking) {
                if (m_outdated)
                    return preview();
                m_working = false;
                m_outcome->setEnabled(true);
                m_outcome->setText(
                    commands::describe(banking, m_request, m_path.curve.pointCount()).join('\n'));
            },
            [this] { m_working = false; });
    }

    MenuContext m_context;
    QPointer<Document> m_document;
    NodeId m_id;
    Path m_path;
    Transform m_toWorld;
    BankRequest m_request;
    TravelSettings m_travel;
    bool m_working = false;
    bool m_outdated = false;
    NumberField* m_speed =
        new NumberField({.unit = App::tr("m/s"), .min = 0, .max = 1e4, .step = 0.5});
    NumberField* m_angle =
        new NumberField({.unit = QStringLiteral("°"), .min = 0, .max = 90, .step = 1});
    QCheckBox* m_planned = new QCheckBox;
    QCheckBox* m_addPoints = new QCheckBox(App::tr("Add points where needed"));
    QLabel* m_outcome = wrappedLabel(App::tr("Working it out…"), "muted");
};

} // namespace

void askToBank(const MenuContext& context, NodeId path)
{
    (new BankDialog(context, path))->open();
}

void bankInBackground(const MenuContext& context, const QString& name, const BankRequests& requests,
                      const QString& advice)
{
    Document* document = &context.document();
    commands::Reshaping job{name};
    for (const auto& [id, request] : requests) {
        const CurveTarget path(*document, id);
        job.parts.push_back({id, path.path(), path.toWorld()});
    }
    const auto bankAll = [parts = job.parts, requests] {
        std::vector<Banking> bankings;
        bankings.reserve(parts.size());
        for (std::size_t i = 0; i < parts.size(); ++i)
            bankings.push_back(bankPath(parts[i].before, parts[i].toWorld, requests[i].second));
        return bankings;
    };
    const auto report = [context, document, job, requests,
                         advice](const std::vector<Banking>& bankings) {
        const auto worst = static_cast<std::size_t>(
            std::ranges::max_element(bankings, {}, &Banking::error) - bankings.begin());
        QStringList note = commands::describe(bankings[worst], requests[worst].second,
                                              job.parts[worst].before.curve.pointCount());
        if (bankings[worst].error > bankTolerance)
            note << advice;
        std::vector<Path> results;
        results.reserve(bankings.size());
        for (const Banking& banking : bankings)
            results.push_back(banking.path);
        context.applyReshaping(*document, job, std::move(results), note.join(' ').trimmed());
    };
    context.workspace->tasks().start(name, document, bankAll, report);
}

} // namespace camber
