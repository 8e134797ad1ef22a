; Comparisons, classes and signs.

(define-fun x () Float64 (value a))
(define-fun y () Float64 (value b))
(define-fun unordered () Bool (or (fp.isNaN x) (fp.isNaN y)))

(define-fun claim.comparisons () Bool
  (and (= (sf64_eq a b) (fp.eq x y))
       (= (sf64_ne a b) (not (fp.eq x y)))
       (= (sf64_lt a b) (fp.lt x y))
       (= (sf64_le a b) (fp.leq x y))
       (= (sf64_gt a b) (fp.gt x y))
       (= (sf64_ge a b) (fp.geq x y))
       (= (sf64_unordered a b) unordered)))

(define-fun claim.classes () Bool
  (and (= (sf64_isnan a) (fp.isNaN x))
       (= (sf64_isinf a) (fp.isInfinite x))
       (= (sf64_isfinite a) (not (or (fp.isNaN x) (fp.isInfinite x))))
       (= (sf64_isnormal a) (fp.isNormal x))
       (= (sf64_iszero a) (fp.isZero x))))

; SMT-LIB has only one NaN, so what concerns a NaN's sign and payload is said in bits.
(define-fun payload ((z sf64)) (_ BitVec 63) ((_ extract 62 0) z))

(define-fun claim.signs () Bool
  (and (= (bit (sf64_signbit a)) (sign-of a))
       (= (sf64_neg a) (concat (bvnot (sign-of a)) (payload a)))
       (= (sf64_abs a) (concat #b0 (payload a)))
       (= (sf64_copysign a b) (concat (sign-of b) (payload a)))
       (= (value (sf64_neg a)) (fp.neg x))))

(define-fun in-order () Bool
  (ite (distinct (sign-of a) (sign-of b))
       (= (sign-of a) #b1)
       (ite unordered
            (ite (= (sign-of a) #b0) (bvule (payload a) (payload b)) (bvuge (payload a) (payload b)))
            (fp.leq x y))))

(define-fun claim.total-order () Bool
  (and (= (sf64_total_order a b) in-order)
       (= (bvule (sf64_order_key a) (sf64_order_key b)) in-order)
       (= (sf64_from_order_key (sf64_order_key a)) a)))

; fp.min and fp.max leave open which of two zeros wins.
(define-fun claim.min-max () Bool
  (ite (and (fp.isZero x) (fp.isZero y))
       (and (= (sf64_min a b) (bvor a b)) (= (sf64_max a b) (bvand a b)))
       (and (= (sf64_min a b) (bits (fp.min x y))) (= (sf64_max a b) (bits (fp.max x y))))))

(define-fun claim.minimum-maximum () Bool
  (ite (or (fp.isNaN x) (fp.isNaN y))
       (= (sf64_minimum a b) (sf64_maximum a b) #x7FF8000000000000)
       (and (= (sf64_minimum a b) (sf64_min a b)) (= (sf64_maximum a b) (sf64_max a b)))))

(define-fun one () Float64 ((_ to_fp 11 53) RNE 1.0))
(define-fun claim.choices () Bool
  (and (= (sf64_select true a b) (sf64_select false b a) a)
       (= (sf64_step a b) (bits (ite (fp.lt y x) (_ +zero 11 53) one)))
       (= (sf64_sign a) (bits (ite (or (fp.isZero x) (fp.isNaN x)) x (ite (fp.isNegative x) (fp.neg one) one))))))

; The result lies toward b, and no number c lies before it. A step to zero keeps the sign.
(define-fun claim.nextafter () Bool
  (let ((next (sf64_nextafter a b)))
    (ite unordered (= next (bits (_ NaN 11 53)))
    (ite (fp.eq x y) (= next b)
         (and (ite (fp.lt x y) (fp.lt x (value next)) (fp.gt x (value next)))
              (not (fp.lt x (value c) (value next)))
              (not (fp.gt x (value c) (value next)))
              (=> (fp.isZero (value next)) (= (sign-of next) (sign-of a))))))))
