-- ## TALK



-- ## OPINION



-- ## KATA
