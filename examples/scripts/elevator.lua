-- For a follower with no speed: the pad calls it down, and it takes whoever steps in to the top.
local elevator = {}

function elevator:go_to(ratio, why)
    print(why)
    Tween.to(self.node, "progressRatio", ratio, 4, "in_out_sine")
end

function elevator:ready()
    self.node:get_node("../../Call Pad/Sensor"):connect("body_entered", function()
        self:go_to(0, "Coming down")
    end)
    self.node:get_node("Cabin/Inside"):connect("body_entered", function()
        self:go_to(1, "Going up")
    end)
end

return elevator
