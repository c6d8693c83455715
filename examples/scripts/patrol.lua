-- A guard that walks a route, and finds its way back to it after a chase.
--
-- Give this script to a CharacterBody3D or CharacterBody2D. Beside it put a path named "Route",
-- with a follower named "Lead" whose speed is 0. The guard goes at its own walkSpeed: round and
-- round a closed route, to and fro on an open one. With a gravity of 0 it steers along every axis,
-- as it must in a top-down 2D game; otherwise it walks and falls.
local Patrol = {}

local LEAD_SECONDS = 0.3 -- How far ahead it aims. Less follows corners more closely.

function Patrol:ready()
    local guard = self.node
    self.route = guard:get_node("../Route")
    self.lead = guard:get_node("../Route/Lead")
    assert(self.route and self.lead, 'a guard needs a sibling path "Route" with a follower "Lead"')
    self.is_2d = guard.type == "CharacterBody2D"
    self.offset = self.route:path_closest_offset(guard.global_position)
    self.direction = 1
end

-- Leaves the route to go after a node. chase(nil) returns to it.
function Patrol:chase(node)
    self.quarry = node
end

-- Puts the lead a little further along the route than the guard is.
function Patrol:place_lead(ahead)
    local route, length = self.route, self.route:path_length()
    -- Looking only near the last answer keeps it on its own branch where the route crosses itself.
    self.offset = route:path_closest_offset(self.node.global_position, self.offset, 2 * ahead)
    if route.closed then
        self.lead.progress = length > 0 and (self.offset + ahead) % length or 0
        return
    end
    local left = self.direction > 0 and length - self.offset or self.offset
    if left < ahead / 4 then
        self.direction = -self.direction
    end
    self.lead.progress = math.max(0, math.min(self.offset + self.direction * ahead, length))
end

function Patrol:physics_update(dt)
    local guard = self.node
    self:place_lead(guard.walkSpeed * LEAD_SECONDS)

    local goal = self.quarry and self.quarry:exists() and self.quarry or self.lead
    local gap = goal.global_position - guard.global_position
    local falls = guard.gravity > 0
    if falls then
        gap.y = 0
    end
    local velocity = (gap / dt):limit_length(guard.walkSpeed)
    if velocity:length() > 0.01 * guard.walkSpeed then
        self:face(velocity, falls)
    end
    if falls then
        velocity.y = guard.velocity.y + (self.is_2d and 1 or -1) * guard.gravity * dt
    end
    guard.velocity = velocity
    guard:move_and_slide()
end

function Patrol:face(heading, falls)
    if not self.is_2d then
        self.node.rotation = Vec3(0, math.atan(-heading.x, -heading.z), 0)
    elseif not falls then
        self.node.rotation = heading:angle()
    end
end

return Patrol
