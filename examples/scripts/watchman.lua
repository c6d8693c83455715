-- For a follower: it stands still while the player is in its guard's area.
local watchman = {}

function watchman:ready()
    local walker = self.node
    local pace = walker.speed
    local sight = walker:get_node("Guard/Sight")

    -- The area notices only layer 2, which only the player is on.
    sight:connect("body_entered", function(body)
        walker.speed = 0
        print("Halt, " .. body.name .. "!")
    end)
    sight:connect("body_exited", function()
        walker.speed = pace
    end)
end

return watchman
