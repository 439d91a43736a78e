-- ## ADMIN



-- ## FILES



-- ## EVENTS



-- ## TIME



-- ## SCALE



-- ## INSTALL
