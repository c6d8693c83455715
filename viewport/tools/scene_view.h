#pragma once

#include "viewport/tools/commands/create_commands.h"
#include "viewport/tools/editing/curve_edit_tool.h"
#include "viewport/tools/navigation.h"
#include "viewport/tools/painting/view_contents.h"
#include "viewport/tools/playback/playback.h"

namespace camber {

class PathStudy;

/// One document as a viewport shows it, without the window. It hands input to navigation or to the
/// curve tool, and keeps the frame to draw until something changes.
class SceneView : public QObject {
    Q_OBJECT

public:
    /// A selected camera's view, in the corner.
    struct Inset {
        ViewContents frame;
        Vec2 topLeft = Vec2::Zero();
        QString name;
    };

    SceneView(Document& document, ToolSettings& settings);
    ~SceneView() override { m_document.findPlayheadBy({}); }

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Playback& playback() { return m_playback; }
    [[nodiscard]] PathStudy& study() const { return *m_study; }
    [[nodiscard]] const CurveEditTool& tool() const { return m_tool; }
    [[nodiscard]] CurveEditTool& tool() { return m_tool; }
    [[nodiscard]] const Navigation& navigation() const { return m_navigation; }

    /// Follows the selection: picking a 2D node shows the 2D view.
    [[nodiscard]] int dimension() const { return m_navigation.dimension(); }
    void setDimension(int dimension);
    void resize(const Vec2& size);
    /// The editor's camera, or the one being ridden.
    [[nodiscard]] ViewCamera camera() const;
    /// Moves the editor's camera.
    void navigate(const std::function<void(Navigator&)>& change);
    void frameAll();
    void frameSelection();
    /// Copies the selection, and leaves the copy for the next drag to move.
    void duplicate();
    /// Where new things belong, and how large, to be seen well.
    [[nodiscard]] Focus focus() const;

    /// The 3D camera whose picture the view is flown as. One that no follower carries goes with the
    /// view.
    [[nodiscard]] const std::optional<NodeId>& piloted() const { return m_piloted; }
    void pilot(std::optional<NodeId> camera);
    /// The field of view of that picture.
    [[nodiscard]] double lens() const { return m_lens; }
    void setLens(double fov);
    /// The camera whose inset stays, whatever is selected.
    [[nodiscard]] const std::optional<NodeId>& pinned() const { return m_pinned; }
    void pin(std::optional<NodeId> camera);
    /// Whether a ridden camera's picture and the inset have thirds and the safe frame.
    [[nodiscard]] bool showsGuides() const { return m_guides; }
    void showGuides(bool shown);
    /// The follower that is drawn at a pixel, or that carries what is.
    [[nodiscard]] std::optional<NodeId> followerAt(const Vec2& pixel) const;

    void press(Qt::MouseButton button, const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void doubleClick(Qt::MouseButton button, const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void move(const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void release(Qt::MouseButton button, const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void zoom(const Vec2& pixel, double steps, Qt::KeyboardModifiers modifiers = {});
    /// `modifiers` are those held after the event. Returns whether it used the key.
    bool key(int key, bool down, const QString& text, Qt::KeyboardModifiers modifiers);
    void fly(double seconds);
    void leave();
    /// Cancels any drag, as when the window loses focus.
    void interrupt();
    /// While a button is down, plain keys steer the drag and are not shortcuts.
    [[nodiscard]] bool capturesKeys() const { return m_tool.pressed() || m_navigation.dragging(); }
    /// Whether a key is the player's, and so not a shortcut.
    [[nodiscard]] bool playsKey(int key, Qt::KeyboardModifiers modifiers) const;
    /// To be called after changing the ToolSettings.
    void refresh();

    [[nodiscard]] const ViewContents& frame();
    /// The same view with no grid, no marks and no paths that a game would not draw.
    [[nodiscard]] ViewContents bareFrame() const;
    /// Null when there is none. Valid after frame().
    [[nodiscard]] const Inset* inset() const { return m_showsInset ? &m_inset : nullptr; }
    [[nodiscard]] QString hint() const;

signals:
    /// There is something new to draw, or a new hint.
    void changed();
    /// The user has clicked where a path is to go around the walls.
    void routeWanted(const camber::commands::Reshaping& job);
    /// For what is at a pixel, which is now selected.
    void menuWanted(const camber::Vec2& pixel, const camber::Handle& under);

private:
    [[nodiscard]] Pointer pointer() const { return Pointer::at(camera(), *m_cursor, m_modifiers); }
    /// In a ride, a game or a camera's seat there is nothing to edit.
    [[nodiscard]] bool watching() const
    {
        return m_playback.riding() || m_playback.playing() || m_piloted;
    }
    void track(const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void offerMenu();
    void keepFraming();
    void invalidate();
    void followSelection();
    void leaveEmptyDimension();
    void paintBackground();
    void chooseGrid();
    void paintStart();
    void paintInset();
    /// With no editor marks. Paths are left out of the picture of a camera that is directed.
    void paintThrough(ViewContents& frame, NodeId id, const ViewCamera& view, bool debug);
    void goToPiloted();
    void fitLens();
    /// Takes a piloted camera to where the view now is.
    void movePiloted();
    /// After the scene or its time has changed.
    void followCameras();

    Document& m_document;
    Playback m_playback;
    Navigation m_navigation;
    CurveEditTool m_tool;
    PathStudy* m_study;
    std::optional<Vec2> m_cursor;
    std::optional<Vec2> m_rightClick; ///< Where the right button went down, until it is a drag.
    Qt::KeyboardModifiers m_modifiers;

    ViewContents m_frame;
    Inset m_inset;
    bool m_showsInset = false;
    std::optional<NodeId> m_piloted;
    std::optional<NodeId> m_pinned;
    double m_lens = Navigator::editorFov;
    bool m_guides = false;
    bool m_dirty = true;
    bool m_cursorDirty = true;
    /// What is framed again when the size or the ground changes, until the user takes over.
    enum class Framing { Nothing, Paths, Everything };
    Framing m_framing = Framing::Paths;
};

} // namespace camber
